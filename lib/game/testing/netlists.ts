import { netlistOfSchematic } from "../../schematic/netlist.ts";
import { parseSchematic } from "../../schematic/parse.ts";
import type { Relays } from "../circuit.ts";
import type { Netlist } from "../netlist.ts";
import { pins } from "../pins.ts";
import type { Random } from "../random.ts";
import { LiteralSim } from "../sim/literal.ts";
import { type Behaviour, Specification } from "../stage.ts";
import { type Fault, finish, type Report } from "../verify/report.ts";
import { verifyNetlist } from "../verify/verify.ts";

type Relay = [coil: number, input: number, out: number, defaultOn: number];

function relaysOf(list: Relay[]): Relays {
  const column = (i: number): Int32Array => Int32Array.from(list, (relay) => relay[i]);
  return { coil: column(0), in: column(1), out: column(2), defaultOn: new Uint8Array(column(3)) };
}

/** A netlist from the lines of a schematic with no parts, such as `out = a if b` and `out = 1 unless a.3`. */
export function netlistFrom(spec: Pick<Specification, "inputs" | "outputs">, relays: string[]): Netlist {
  return netlistOfSchematic(parseSchematic(relays.join("\n")), spec);
}

export const eachLane = (make: (lane: number) => string | string[]): string[] =>
  [0, 1, 2, 3, 4, 5, 6, 7].flatMap(make);

/** Net 0 is the constant, the inputs come next, and the last two nets are the outputs. */
export function randomNetlist(
  random: Random,
  shape: { inputs: number; relays: number; feedback: boolean },
): Netlist {
  const sources = 1 + shape.inputs;
  const netCount = sources + 2 + random.below(shape.relays);
  const list = Array.from({ length: shape.relays }, (): Relay => {
    const out = random.below(40)
      ? sources + random.below(netCount - sources)
      : 1 + random.below(shape.inputs);
    const read = (): number => random.below(shape.feedback && random.below(2) ? netCount : out);
    return [read(), random.below(2) ? 0 : read(), out, random.below(2)];
  });
  const input = (bit: number): number => random.below(30) ? 1 + bit : random.below(sources);
  return {
    netCount,
    relays: relaysOf(list),
    ones: Int32Array.of(0),
    inputs: new Int32Array(shape.inputs).map((_, bit) => input(bit)),
    outputs: Int32Array.of(netCount - 2, netCount - 1),
  };
}

/** A flip-flop that takes `d` when `clk` rises. */
export const flipFlop = (q: string, d: string, clk: string): string[] => [
  `${q}' = ${d} unless ${clk}`,
  `${q}' = ${q}' if ${clk}`,
  `${q} = ${q}' if ${clk}`,
  `${q} = ${q} unless ${clk}`,
];

/** Counts the falls of `clk` in the nets `name0` (the low bit) and up. */
export function rippleCounter(name: string, clk: string, bits: number): string[] {
  return Array.from({ length: bits }, (_, bit) => {
    const q = name + bit, before = bit ? name + (bit - 1) : clk;
    return [
      `${q}! = 1 unless ${q}`,
      `${q}' = ${q}! if ${before}`,
      `${q}' = ${q}' unless ${before}`,
      `${q} = ${q}' unless ${before}`,
      `${q} = ${q} if ${before}`,
    ];
  }).flat();
}

export function specOf(inputs: string, outputs: string, behaviour: Behaviour): Specification {
  return new Specification({
    id: "test",
    inputs: pins(inputs),
    outputs: pins(outputs),
    maxSide: 64,
    behaviour,
  });
}

export const judgeRelays = (spec: Specification, relays: string[]): Report =>
  finish(verifyNetlist(spec, netlistFrom(spec, relays)));

/** What goes wrong at each step of a run, by the literal simulator. */
export function literalFaults(
  spec: Specification,
  netlist: Netlist,
  run: ArrayLike<number>,
): (Fault | undefined)[] {
  const sim = new LiteralSim(netlist);
  let stored = 0;
  return Array.from(run, (inputs, i) => {
    if (i > 0) stored = spec.next(stored, run[i - 1], inputs);
    const outcome = sim.step(inputs), { expected, checked } = spec.expect(stored, inputs);
    if (outcome !== "rest") return outcome;
    return (sim.outputs() & checked) === (expected & checked) ? undefined : "wrong-output";
  });
}
