import assert from "node:assert/strict";
import { GraphLogic } from "../lib/game/formula/graph-logic.ts";
import { TRUE } from "../lib/game/formula/formula.ts";
import { FormulaGraph } from "../lib/game/formula/graph.ts";
import { Random } from "../lib/game/random.ts";
import { Specification } from "../lib/game/stage.ts";
import { STAGES } from "./index.ts";

// Constants fold, so formulas of constants are plain values.
const logic = new GraphLogic(new FormulaGraph());
const valueOf = (bits: number[]) => bits.reduce((value, bit, i) => value | Number(bit === TRUE) << i, 0);
const valuesOf = (pins) => Object.fromEntries(Object.keys(pins).map((name) => [name, valueOf(pins[name])]));

for (const stage of STAGES) {
  const { behaviour } = stage;
  if (behaviour.kind !== "clocked" || !behaviour.longRun) continue;
  Deno.test(`the formulas of ${stage.id} say what its behaviour does`, () => {
    const spec = new Specification(stage), formulas = behaviour.formulas!, random = new Random(1);
    const byte = () => random.below(4) ? random.byte() : random.pick([0, 1, 127, 128, 255]);
    for (let trial = 0; trial < 20_000; trial++) {
      const bytes = Array.from({ length: formulas.bytes }, () => logic.constant(byte())),
        stored = valueOf(bytes.flat());
      const pins = Object.fromEntries(
        spec.inputs.fields.map(({ name, width }) => [name, logic.constant(byte(), width)]),
      );
      const inputs = spec.inputs.pack(valuesOf(pins));
      assert.equal(
        valueOf(formulas.next(logic, bytes, pins).flat()),
        spec.next(stored, 0, inputs | spec.clock),
      );

      const outputs = valuesOf(formulas.outputs(logic, bytes, pins));
      for (const [name, when] of Object.entries(formulas.checked?.(logic, pins) ?? {})) {
        if (when !== TRUE) delete outputs[name];
      }
      assert.deepEqual(
        { expected: spec.outputs.pack(outputs), checked: spec.outputs.given(outputs) },
        spec.expect(stored, inputs),
      );

      const edges = formulas.reach(logic, bytes).map((edge) => spec.inputs.pack(valuesOf(edge)) | spec.clock);
      assert.equal(edges.reduce((now, edge) => spec.next(now, 0, edge), 0), stored);
    }
  });
}
