import { Expander } from "../../lib/game/circuit.ts";
import type { Design, PartLookup } from "../../lib/game/model.ts";
import type { Netlist } from "../../lib/game/netlist.ts";
import { Random } from "../../lib/game/random.ts";
import { Specification, type Stage } from "../../lib/game/stage.ts";
import { finish } from "../../lib/game/verify/report.ts";
import { verify, verifyNetlist } from "../../lib/game/verify/verify.ts";
import { prove } from "../../lib/prove/prove.ts";
import { mutantsOf, type Mutation, MUTATIONS } from "./mutants.ts";

/**
 * What became of a mutant. It `fails` the runs, or is `exhausted` by them: a pass on every input or every reachable
 * state. Otherwise it is up to the proof.
 */
export type Fate = { kind: "fails" | "exhausted" | "refuted" | "proved" | "unproved" };

export type Trial = Fate & { mutation: Mutation; place: string };

/** A mutant that passes with no proof may be a hole in the stage's tests. */
export const isSettled = ({ kind }: Fate): boolean => kind !== "unproved";

const FATE_BY_PROOF = { fails: "refuted", proved: "proved", unknown: "unproved" } as const;

export function fateOf(spec: Specification, netlist: Netlist): Fate {
  const { verdict, proved } = finish(verifyNetlist(spec, netlist));
  if (verdict !== "pass") return { kind: "fails" };
  return { kind: proved ? "exhausted" : FATE_BY_PROOF[finish(prove(spec, netlist)).kind] };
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
  const mutants = mutantsOf(spec, design, parts), random = new Random(seed);
  // Cuts along one stretch of wire all give the same circuit.
  const fates = new Map<string, Fate>();
  for (const mutation of mutations) {
    const all = mutants.filter((mutant) => mutant.mutation === mutation);
    for (const { place, netlist } of sample === undefined ? all : random.shuffle(all).slice(0, sample)) {
      const mutant = netlist(), key = shapeOf(mutant);
      if (!fates.has(key)) fates.set(key, fateOf(spec, mutant));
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
