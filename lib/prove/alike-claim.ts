import { TRUE } from "../game/formula/formula.ts";
import type { Netlist } from "../game/netlist.ts";
import { LiteralSim } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import type { Diagrams } from "../logic/diagrams.ts";
import { type Claim, literalStepWork, whereWrong } from "./claim.ts";
import { Variables } from "./variables.ts";

/** That the candidate rests with no short and with the reference's outputs, for as long as the reference does. */
export function alikeClaim(
  diagrams: Diagrams,
  spec: Specification,
  reference: Netlist,
  candidate: Netlist,
): Claim {
  const variables = new Variables(spec, reference);
  return {
    spec,
    circuits: [reference, candidate],
    diagrams,
    variables,
    // One edge shows which lane each kept net belongs to.
    approach: spec.clock ? [variables.inputs.map((variable) => diagrams.of(variable))] : [],
    *judge(_stored, _inputs, [wanted, actual]) {
      const wrong = yield* whereWrong(diagrams, actual, wanted.outputs, wanted.outputs.map(() => TRUE));
      return { wrong, ended: wanted.faulty };
    },
    *confirm(run) {
      const wanted = new LiteralSim(reference), actual = new LiteralSim(candidate);
      for (const [step, inputs] of run.entries()) {
        if (wanted.step(inputs) !== "rest") return;
        if (actual.step(inputs) !== "rest" || actual.outputs() !== wanted.outputs()) {
          return run.slice(0, step + 1);
        }
        yield* diagrams.budget.pace(literalStepWork(reference) + literalStepWork(candidate));
      }
    },
  };
}
