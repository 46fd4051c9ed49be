// Correct circuits for the stages with a long run, written as `netlistFrom` reads them. The flip-flop that holds
// `q` has its first half in `q'`.
import { Expander } from "../../game/circuit.ts";
import { netlistOf } from "../../game/netlist.ts";
import { Specification } from "../../game/stage.ts";
import { readFixture } from "../../game/testing/fixtures.ts";
import { eachLane, flipFlop } from "../../game/testing/netlists.ts";
import { findStage } from "../../../stages/index.ts";

export interface SoundBoard {
  spec: Specification;
  relays: string[];
}

const board = (stageId: string, relays: string[]): SoundBoard => ({
  spec: new Specification(findStage(stageId)!),
  relays,
});

export const select = (out: string, by: string, ifSet: string, ifClear: string): string[] => [
  `${out} = ${ifSet} if ${by}`,
  `${out} = ${ifClear} unless ${by}`,
];

export const xor = (out: string, a: string, b: string): string[] => [
  `${out} = ${a} unless ${b}`,
  `${out} = ${b} unless ${a}`,
];

/** One relay after another, so that `out` is 1 only while each net has its value. */
export function allOf(out: string, terms: [net: string, value: number][]): string[] {
  const link = (i: number): string => i === 0 ? "1" : i === terms.length ? out : `${out}:${i}`;
  return terms.map(([net, value], i) => `${link(i + 1)} = ${link(i)} ${value ? "if" : "unless"} ${net}`);
}

const stored = (q: string, st: string, d: string, otherwise = q): string[] => [
  ...select(`${q}+`, st, d, otherwise),
  ...flipFlop(q, `${q}+`, "clk"),
];

export const REGISTER = board("register8", eachLane((i) => stored(`q.${i}`, "st", `d.${i}`)));

/** Latches that open for one round as clk rises, so it works only by its timing. */
export const PULSED_REGISTER = board("register8", [
  "late = 1 if clk",
  "armed = st unless late",
  "pulse = armed if clk",
  ...eachLane((i) => select(`q.${i}`, "pulse", `d.${i}`, `q.${i}`)),
]);

export const COUNTER = board(
  "counter8",
  eachLane((i) => {
    const carry = i ? `carry${i}` : "1";
    return [
      ...xor(`sum${i}`, `out.${i}`, carry),
      `carry${i + 1} = ${carry} if out.${i}`,
      ...stored(`out.${i}`, "st", `in.${i}`, `sum${i}`),
    ];
  }),
);

export const RAM = board(
  "ram4",
  [0, 1, 2, 3].flatMap((word) => [
    ...allOf(`at${word}`, [["a1", word >> 1], ["a0", word & 1]]),
    `write${word} = at${word} if st`,
    ...eachLane((i) => [
      ...stored(`word${word}.${i}`, `write${word}`, `in.${i}`),
      `out.${i} = word${word}.${i} if at${word}`,
    ]),
  ]),
);

/** The sample CPU, which keeps A, D and PC on `addr`, `data` and `pc`. */
function sampleCpu(): SoundBoard {
  const { spec } = board("cpu8", []), { lookup } = readFixture("large");
  const netlist = netlistOf(new Expander(lookup).part(lookup("cpu")!), spec.inputs, spec.outputs);
  const names = new Map(Array.from(netlist.ones, (net) => [net, "1"]));
  for (
    const [{ fields }, nets] of [[spec.inputs, netlist.inputs], [spec.outputs, netlist.outputs]] as const
  ) {
    for (const { name, width, shift } of fields) {
      for (let i = 0; i < width; i++) names.set(nets[shift + i], width === 1 ? name : `${name}.${i}`);
    }
  }
  const nameOf = (net: number): string => names.get(net) ?? `net${net}`;
  const { coil, in: input, out, defaultOn } = netlist.relays;
  out.forEach((q, relay) => {
    if (nameOf(coil[relay]) === "clk" && !defaultOn[relay] && input[relay] !== q) {
      names.set(input[relay], `${nameOf(q)}'`);
    }
  });
  const relays = Array.from(
    out,
    (net, i) => `${nameOf(net)} = ${nameOf(input[i])} ${defaultOn[i] ? "unless" : "if"} ${nameOf(coil[i])}`,
  );
  return { spec, relays };
}

export const CPU = sampleCpu();
