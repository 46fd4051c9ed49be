import { negatedIf, TRUE } from "../game/formula/formula.ts";
import type { Netlist } from "../game/netlist.ts";
import { Random } from "../game/random.ts";
import { LiteralSim } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import type { Diagram, Diagrams } from "../logic/diagrams.ts";
import { hasBit } from "./bits.ts";
import { type Claim, literalStepWork, whereWrong } from "./claim.ts";
import { Variables } from "./variables.ts";

const STIRRING_EDGES = 4;

/**
 * With nothing stored by the stage, the edges only have to show which nets are equal and which lane each belongs to.
 * The single pins are inverted in a different pattern at each.
 */
function stirringEdges(diagrams: Diagrams, spec: Specification, variables: Variables): Diagram[][] {
  const random = new Random(1);
  const singles = spec.inputs.fields.filter(({ width }) => width === 1).reduce(
    (bits, { mask }) => bits | mask,
    0,
  );
  return Array.from({ length: STIRRING_EDGES }, () => {
    const inverted = random.below(2 ** spec.inputs.bits) & singles;
    return variables.inputs.map((variable, bit) => negatedIf(hasBit(inverted, bit), diagrams.of(variable)));
  });
}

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
    approach: spec.clock ? stirringEdges(diagrams, spec, variables) : [],
    *judge(_stored, _inputs, [wanted, actual]) {
      const wrong = yield* whereWrong(diagrams, actual, wanted.outputs, wanted.outputs.map(() => TRUE));
      return { wrong, ended: wanted.faulty };
    },
    *confirm(run) {
      const wanted = new LiteralSim(reference), actual = new LiteralSim(candidate);
      for (const [step, inputs] of run.entries()) {
        if (step > 0 && !spec.allowsStep(run[step - 1], inputs)) return;
        if (wanted.step(inputs) !== "rest") return;
        if (actual.step(inputs) !== "rest" || actual.outputs() !== wanted.outputs()) {
          return run.slice(0, step + 1);
        }
        yield* diagrams.budget.pace(literalStepWork(reference) + literalStepWork(candidate));
      }
    },
  };
}
