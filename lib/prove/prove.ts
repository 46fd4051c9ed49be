// Proves a circuit right on every legal run of any length from every legal power-on, or finds a run that fails.
// docs/strength.md explains the method.
import { FALSE } from "../game/formula/formula.ts";
import type { Netlist } from "../game/netlist.ts";
import type { Specification } from "../game/stage.ts";
import type { Work } from "../game/verify/report.ts";
import { Budget, OverBudget } from "../logic/budget.ts";
import { Diagrams } from "../logic/diagrams.ts";
import { alikeClaim } from "./alike-claim.ts";
import type { Claim } from "./claim.ts";
import { induce } from "./induction.ts";
import { searchReachable } from "./reachable.ts";
import { clockedClaim, memorylessClaim } from "./stage-claim.ts";

export type ProofResult =
  | { kind: "proved" }
  /** The budget is spent, or the stage's behaviour is in no form that a proof can use. */
  | { kind: "unknown" }
  /** The packed inputs of a legal run from power-on, whose last step fails on `LiteralSim`. */
  | { kind: "fails"; inputs: number[] };

/** A unit is about one step through a diagram. Changing this can change a verdict. */
const WORK_LIMIT = 40_000_000;

/** Holds a circuit to its stage. It yields the share of the budget that is spent. */
export function* prove(
  spec: Specification,
  netlist: Netlist,
  budget: Budget = new Budget(WORK_LIMIT),
): Work<ProofResult> {
  const { behaviour } = spec, diagrams = new Diagrams(budget);
  if ("reference" in behaviour) return yield* proveAlike(spec, behaviour.reference, netlist, budget);
  try {
    if (behaviour.kind === "memoryless") {
      return yield* decide(yield* memorylessClaim(diagrams, spec, netlist));
    }
    if (behaviour.kind !== "clocked" || !behaviour.formulas) return { kind: "unknown" };
    return yield* decide(yield* clockedClaim(diagrams, spec, netlist, behaviour.formulas));
  } catch (error) {
    return unknownIfOverBudget(error);
  }
}

/**
 * Holds a candidate to every output of a reference circuit. Of `spec`, only the pins and the legal steps count. A step at
 * which the reference shorts or oscillates ends the run.
 */
export function* proveAlike(
  spec: Specification,
  reference: Netlist,
  candidate: Netlist,
  budget: Budget = new Budget(WORK_LIMIT),
): Work<ProofResult> {
  try {
    return yield* decide(alikeClaim(new Diagrams(budget), spec, reference, candidate));
  } catch (error) {
    return unknownIfOverBudget(error);
  }
}

function unknownIfOverBudget(error: unknown): ProofResult {
  if (error instanceof OverBudget) return { kind: "unknown" };
  throw error;
}

function* decide(claim: Claim): Work<ProofResult> {
  const induction = yield* induce(claim);
  if ("failing" in induction) return { kind: "fails", inputs: induction.failing };
  if ([...induction.outcomes.values()].every(({ wrong }) => wrong === FALSE)) return { kind: "proved" };
  const run = yield* searchReachable(claim, induction.outcomes);
  if (!run) return { kind: "proved" };
  const inputs = yield* claim.confirm(run);
  if (!inputs) throw new Error("The prover found a failing run that the literal simulator passes.");
  return { kind: "fails", inputs };
}
