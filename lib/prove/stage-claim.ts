// The claim that a circuit does what a stage asks. A clocked stage brings formulas. For one with no memory, the
// diagrams are read off its truth table.
import { GraphLogic } from "../game/formula/graph-logic.ts";
import { FALSE, type Formula, TRUE } from "../game/formula/formula.ts";
import type { Netlist } from "../game/netlist.ts";
import type { PinLayout } from "../game/pins.ts";
import { LiteralSim } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import type { Bits, PinBits, StageFormulas } from "../game/stage-formulas.ts";
import type { Work } from "../game/verify/report.ts";
import type { Diagram, Diagrams } from "../logic/diagrams.ts";
import { LazyGraph } from "../logic/lazy-graph.ts";
import { type Claim, literalStepWork, whereWrong } from "./claim.ts";
import { diagramsOfTable } from "./truth-table.ts";
import { Variables } from "./variables.ts";

export function* memorylessClaim(diagrams: Diagrams, spec: Specification, netlist: Netlist): Work<Claim> {
  const variables = new Variables(spec, netlist);
  const table = yield* diagramsOfTable(diagrams, spec, variables.inputs);
  return {
    spec,
    circuits: [netlist],
    diagrams,
    variables,
    approach: [],
    *judge(_stored, inputs, [observed]) {
      const substitute = diagrams.substitution(
        new Map(variables.inputs.map((variable, bit) => [variable, inputs[bit]])),
      );
      const [expected, checked] = yield* diagrams.budget.run(
        () => [table.expected.map(substitute), table.checked.map(substitute)],
      );
      return { wrong: yield* whereWrong(diagrams, observed, expected, checked), ended: FALSE };
    },
    confirm: (run) => confirm(diagrams, spec, netlist, run),
  };
}

export function* clockedClaim(
  diagrams: Diagrams,
  spec: Specification,
  netlist: Netlist,
  formulas: StageFormulas,
): Work<Claim> {
  const variables = new Variables(spec, netlist, formulas.bytes, formulas.controls);
  const graph = new LazyGraph(diagrams), logic = new GraphLogic(graph);
  const leaves = (bits: Diagram[], from: number, count: number): Bits =>
    bits.slice(from, from + count).map((bit) => graph.leaf(bit));
  const bytesOf = (stored: Diagram[]): Bits[] =>
    Array.from({ length: formulas.bytes }, (_, byte) => leaves(stored, byte * 8, 8));
  const pinsOf = (inputs: Diagram[]): PinBits =>
    Object.fromEntries(
      spec.inputs.fields.map(({ name, shift, width }) => [name, leaves(inputs, shift, width)]),
    );

  const approach: Diagram[][] = [];
  for (
    const edge of formulas.reach(
      logic,
      bytesOf(variables.stored.map((variable) => diagrams.of(variable))),
    )
  ) {
    approach.push(yield* graph.diagramsOf(packed(spec.inputs, (name, lane) => edge[name]?.[lane] ?? FALSE)));
  }
  return {
    spec,
    circuits: [netlist],
    diagrams,
    variables,
    approach,
    next: (stored, inputs) => graph.diagramsOf(formulas.next(logic, bytesOf(stored), pinsOf(inputs)).flat()),
    *judge(stored, inputs, [observed]) {
      const pins = pinsOf(inputs),
        outputs = formulas.outputs(logic, bytesOf(stored), pins),
        when = formulas.checked?.(logic, pins);
      const expected = yield* graph.diagramsOf(packed(spec.outputs, (name, lane) => outputs[name][lane]));
      const checked = yield* graph.diagramsOf(packed(spec.outputs, (name) => when?.[name] ?? TRUE));
      return { wrong: yield* whereWrong(diagrams, observed, expected, checked), ended: FALSE };
    },
    confirm: (run) => confirm(diagrams, spec, netlist, run),
  };
}

/** A formula for each bit of some pins, lowest first. */
const packed = ({ fields }: PinLayout, formulaFor: (pin: string, lane: number) => Formula): Formula[] =>
  fields.toReversed().flatMap(({ name, width }) =>
    Array.from({ length: width }, (_, lane) => formulaFor(name, lane))
  );

function* confirm(
  { budget }: Diagrams,
  spec: Specification,
  netlist: Netlist,
  run: number[],
): Work<number[] | undefined> {
  const sim = new LiteralSim(netlist);
  let stored = 0;
  for (const [step, inputs] of run.entries()) {
    stored = spec.next(stored, run[step - 1] ?? 0, inputs);
    const { expected, checked } = spec.expect(stored, inputs);
    if (sim.step(inputs) !== "rest" || (sim.outputs() ^ expected) & checked) return run.slice(0, step + 1);
    yield* budget.pace(literalStepWork(netlist));
  }
}
