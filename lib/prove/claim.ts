import type { Netlist } from "../game/netlist.ts";
import type { Specification } from "../game/stage.ts";
import type { Work } from "../game/verify/report.ts";
import type { Diagram, Diagrams } from "../logic/diagrams.ts";
import type { Observed } from "./symbolic.ts";
import type { Variables } from "./variables.ts";

export interface Judgement {
  wrong: Diagram;
  /** Where the run is over, and nothing is asked of this step or any later one. */
  ended: Diagram;
}

/** What is to be proved of some circuits that take the same steps. */
export interface Claim {
  spec: Specification;
  circuits: Netlist[];
  diagrams: Diagrams;
  variables: Variables;
  /** What the stage stores after a rising edge, if it stores anything. */
  next?(stored: Diagram[], inputs: Diagram[]): Work<Diagram[]>;
  /** The inputs at each of some rising edges, which lead from power-on to `variables.stored` being stored. */
  approach: Diagram[][];
  judge(stored: Diagram[], inputs: Diagram[], observed: Observed[]): Work<Judgement>;
  /** Replays a run by the letter of the rules. If it goes wrong, gives its steps up to there. */
  confirm(run: number[]): Work<number[] | undefined>;
}

/** Where any of the checked outputs is not as expected, or the circuit is faulty. */
export function whereWrong(
  diagrams: Diagrams,
  { outputs, faulty }: Observed,
  expected: Diagram[],
  checked: Diagram[],
): Work<Diagram> {
  let wrong = faulty, bit = 0;
  return diagrams.budget.run(() => {
    for (; bit < outputs.length; bit++) {
      wrong = diagrams.or(wrong, diagrams.and(checked[bit], diagrams.xor(outputs[bit], expected[bit])));
    }
    return wrong;
  });
}

/** In the budget's units, about what a step of `LiteralSim` costs. */
export const literalStepWork = (netlist: Netlist): number => netlist.relays.out.length;
