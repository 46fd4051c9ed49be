// Lists small circuits that pass a stage, by a random walk that changes one relay at a time.
import type { Netlist } from "../../lib/game/netlist.ts";
import type { Random } from "../../lib/game/random.ts";
import { CLASH, HIGH, LiteralSim } from "../../lib/game/sim/literal.ts";
import type { Specification } from "../../lib/game/stage.ts";
import { readableRuns } from "../../lib/game/verify/readable.ts";
import { finish, type Report } from "../../lib/game/verify/report.ts";
import { verifyNetlist } from "../../lib/game/verify/verify.ts";

/** Nets are numbered: the constant, the inputs by bit, the outputs by bit, and then the inner ones. */
export const ONE = 0;

export interface Relay {
  coil: number;
  in: number;
  out: number;
  defaultOn: number;
}

export interface Walk {
  relays: number;
  innerNets: number;
  moves: number;
  /** In wrong bits: how readily the walk takes a worse circuit. */
  temperature: number;
}

const MAX_ROUNDS = 8;
const range = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** The ways to rename inputs that a stage without memory can't tell apart. */
function inputSymmetries(spec: Specification): number[][] {
  const bits = range(0, spec.inputs.bits);
  if (spec.behaviour.kind !== "memoryless") return [bits];
  return permutations(bits).filter((order) =>
    range(0, 2 ** bits.length).every((inputs) => {
      const renamed = order.reduce((sum, to, from) => sum | (inputs >> from & 1) << to, 0);
      return spec.expect(0, inputs).expected === spec.expect(0, renamed).expected;
    })
  );
}

/** Yields each passing circuit once, whatever its nets are called. No relay of one is idle. */
export function* listCircuits(spec: Specification, walk: Walk, random: Random): Generator<Relay[]> {
  const firstOutput = 1 + spec.inputs.bits, firstInner = firstOutput + spec.outputs.bits;
  const netCount = firstInner + walk.innerNets;
  const netlistOf = (relays: Relay[]): Netlist => ({
    netCount,
    ones: Int32Array.of(ONE),
    inputs: Int32Array.from(range(1, spec.inputs.bits)),
    outputs: Int32Array.from(range(firstOutput, spec.outputs.bits)),
    relays: {
      coil: Int32Array.from(relays, (relay) => relay.coil),
      in: Int32Array.from(relays, (relay) => relay.in),
      out: Int32Array.from(relays, (relay) => relay.out),
      defaultOn: Uint8Array.from(relays, (relay) => relay.defaultOn),
    },
  });
  const judge = (netlist: Netlist): Report => finish(verifyNetlist(spec, netlist));
  // A relay is idle if an empty cell would do as well, or a wire from its `in` or its coil to its `out`.
  const hasIdleRelay = (relays: Relay[]): boolean =>
    relays.some((relay, i) =>
      [relay.out, relay.in, relay.coil].some((joined) => {
        const netlist = netlistOf(relays.toSpliced(i, 1));
        for (const nets of [netlist.outputs, netlist.relays.coil, netlist.relays.in, netlist.relays.out]) {
          nets.set(nets.map((net) => net === relay.out ? joined : net));
        }
        return !judge(netlist).failure;
      })
    );
  const renamings = inputSymmetries(spec).flatMap((order) =>
    permutations(range(firstInner, walk.innerNets)).map((inner) => [
      ONE,
      ...order.map((bit) => bit + 1),
      ...range(firstOutput, spec.outputs.bits),
      ...inner,
    ])
  );
  const keyOf = (relays: Relay[]): string =>
    renamings.map((to) => relays.map((r) => [to[r.coil], to[r.in], to[r.out], r.defaultOn]).sort().join())
      .sort()[0];
  const randomRelay = (): Relay => ({
    coil: 1 + random.below(netCount - 1),
    in: random.below(netCount),
    out: firstOutput + random.below(netCount - firstOutput),
    defaultOn: random.below(2),
  });

  const stepsOf = (sequence: ArrayLike<number>): { inputs: number; expected: number }[] => {
    let stored = 0;
    return Array.from(sequence, (inputs, i) => {
      if (i > 0) stored = spec.next(stored, sequence[i - 1], inputs);
      return { inputs, expected: spec.expect(stored, inputs).expected };
    });
  };
  const runs = readableRuns(spec).map(stepsOf);
  const relays = range(0, walk.relays).map(randomRelay), sim = new LiteralSim(netlistOf(relays));
  const put = (r: number, relay: Relay): void => {
    const { coil, in: input, out, defaultOn } = sim.netlist.relays;
    ({ coil: coil[r], in: input[r], out: out[r], defaultOn: defaultOn[r] } = relays[r] = relay);
  };
  const countFaults = (limit: number): number => {
    let faults = 0;
    for (const run of runs) {
      sim.values.fill(0);
      for (const { inputs, expected } of run) {
        let rounds = 0;
        while (rounds < MAX_ROUNDS && sim.round(inputs)) rounds++;
        if (rounds === MAX_ROUNDS || sim.driven.includes(CLASH)) faults++;
        for (let net = firstOutput; net < firstInner; net++) {
          faults += +(sim.values[net] === HIGH) ^ expected >> net - firstOutput & 1;
        }
        if (faults > limit) return faults;
      }
    }
    return faults;
  };

  const seen = new Set<string>();
  let faults = countFaults(Infinity);
  for (let move = 0; move < walk.moves; move++) {
    const r = random.below(walk.relays), old = relays[r], fresh = randomRelay();
    const field = random.pick(["coil", "in", "out", "defaultOn", undefined, undefined] as const);
    if (field && fresh[field] === old[field]) continue;
    put(r, field ? { ...old, [field]: fresh[field] } : fresh);
    const limit = faults - walk.temperature * Math.log((random.below(2 ** 24) + 1) / 2 ** 24);
    const after = countFaults(limit);
    if (after > limit) put(r, old);
    else if ((faults = after) === 0 && seen.size < seen.add(keyOf(relays)).size) {
      const { failure } = judge(netlistOf(relays));
      if (failure) {
        runs.push(stepsOf(failure.map((step) => step.inputs)));
        faults = countFaults(Infinity);
      } else if (!hasIdleRelay(relays)) yield [...relays];
    }
  }
}

/** In the order of their nets. */
export const pinNames = (spec: Specification): string[] =>
  [spec.inputs, spec.outputs].flatMap(({ fields }) => fields.toReversed().map(({ name }) => name));

/** As the text of a schematic. */
export function describe(spec: Specification, relays: Relay[]): string {
  const pins = pinNames(spec);
  const name = (net: number): string => ["1", ...pins][net] ?? `n${net - pins.length}`;
  return relays.map((r) => `${name(r.out)} = ${name(r.in)} ${r.defaultOn ? "unless" : "if"} ${name(r.coil)}`)
    .sort().join("; ");
}
