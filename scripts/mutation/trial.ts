import { Expander } from "../../lib/game/circuit.ts";
import type { Design, PartLookup } from "../../lib/game/model.ts";
import { type Netlist, netlistOf } from "../../lib/game/netlist.ts";
import { Random } from "../../lib/game/random.ts";
import { Specification, type Stage } from "../../lib/game/stage.ts";
import { finish } from "../../lib/game/verify/report.ts";
import { verify, verifyNetlist } from "../../lib/game/verify/verify.ts";
import { compare, type Comparison } from "../../lib/prove/compare.ts";
import type { CircuitPair } from "../../lib/prove/miter.ts";
import { mutantsOf, type Mutation, MUTATIONS } from "./mutants.ts";

/** What became of a mutant. `exhausted` is a pass on every input or every reachable state: its own proof. */
export type Fate = { kind: "fails" } | { kind: "exhausted" } | Comparison;

export type Trial = Fate & { mutation: Mutation; place: string };

/** A mutant that passes and differs is a hole in the stage's tests, and one that is unproved may be. */
export const isSettled = ({ kind }: Fate): boolean => kind !== "differs" && kind !== "unproved";

export function fateOf(pair: CircuitPair): Fate {
  const { basis } = finish(verifyNetlist(pair.spec, pair.candidate));
  if (!basis) return { kind: "fails" };
  return basis.kind === "inputs" || basis.kind === "states" ? { kind: "exhausted" } : compare(pair);
}

export interface Selection {
  mutations?: readonly Mutation[];
  /** At most this many of each mutation, chosen by `seed`. */
  sample?: number;
  seed?: number;
}

/** Tries the mutants of a board, which must itself pass the stage. */
export function* tryMutants(
  stage: Stage,
  design: Design,
  parts: PartLookup,
  { mutations = MUTATIONS, sample, seed = 1 }: Selection = {},
): Generator<Trial> {
  const spec = new Specification(stage), circuit = new Expander(parts).board(design);
  const { verdict } = verify(stage, circuit);
  if (verdict !== "pass") throw new Error(`The board must pass ${stage.id}, but its verdict is ${verdict}.`);
  const original = netlistOf(circuit, spec.inputs, spec.outputs);
  const mutants = mutantsOf(spec, design, parts), random = new Random(seed);
  // Cuts along one stretch of wire all give the same circuit.
  const fates = new Map<string, Fate>();
  for (const mutation of mutations) {
    const all = mutants.filter((mutant) => mutant.mutation === mutation);
    for (const { place, netlist } of sample === undefined ? all : random.shuffle(all).slice(0, sample)) {
      const mutant = netlist(), key = shapeOf(mutant);
      if (!fates.has(key)) fates.set(key, fateOf({ spec, reference: original, candidate: mutant }));
      yield { ...fates.get(key)!, mutation, place };
    }
  }
}

/** The same for netlists that differ only in how their nets are numbered. */
function shapeOf({ inputs, outputs, ones, relays }: Netlist): string {
  const numbers = new Map<number, number>();
  const renumber = (net: number): number => {
    if (!numbers.has(net)) numbers.set(net, numbers.size);
    return numbers.get(net)!;
  };
  const nets = [inputs, outputs, ones, relays.coil, relays.in, relays.out].map((list) => list.map(renumber));
  return [...nets, relays.defaultOn].join(" ");
}
