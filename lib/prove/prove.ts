import type { Netlist } from "../game/netlist.ts";
import type { Specification } from "../game/stage.ts";
import type { Work } from "../game/verify/report.ts";

export type ProofResult = { kind: "proved" } | { kind: "unknown" } | { kind: "fails"; inputs: number[] };

export function* prove(_spec: Specification, _netlist: Netlist): Work<ProofResult> {
  yield 1;
  return { kind: "unknown" };
}

export function* proveAlike(spec: Specification, _reference: Netlist, candidate: Netlist): Work<ProofResult> {
  return yield* prove(spec, candidate);
}
