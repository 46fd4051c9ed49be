import assert from "node:assert/strict";
import { Editor } from "../../../lib/editor/editor.ts";
import { LiveBoard } from "../../../lib/inspect/live.ts";
import { Expander } from "../../../lib/game/circuit.ts";
import { cellKey, type Design, type Point } from "../../../lib/game/model.ts";
import { Random } from "../../../lib/game/random.ts";
import { CPU, CPU_SPEC, EDIT_CONTEXT, PARTS } from "../boards.ts";
import { type Figure, median, millisecondsOf } from "../measure.ts";

const STROKES = 101, STROKE_CELLS = 4;

/** The start of a straight run of wire, for a stroke to erase. */
function runOfWire({ cells, width, height }: Design, random: Random): Point {
  for (;;) {
    const x = random.below(width), y = random.below(height);
    const run = Array.from({ length: STROKE_CELLS }, (_, i) => cells[cellKey({ x: x + i, y })]);
    if (run.every((cell) => cell?.kind === "wire" && cell.e && cell.w)) return { x: x + 0.5, y: y + 0.5 };
  }
}

export default function* (): Iterable<Figure> {
  for (const cycles of [0, 66]) {
    const random = new Random(1), expander = new Expander(PARTS);
    const editor = new Editor(CPU.design, EDIT_CONTEXT, { changed() {}, happened() {} });
    const live = new LiveBoard(CPU_SPEC, expander.board(CPU.design));
    for (let cycle = 0; cycle < cycles; cycle++) {
      const inputs = CPU_SPEC.inputs.pack({ i: random.byte(), m: random.byte() });
      for (const clock of [0, CPU_SPEC.clock, 0]) live.set(inputs | clock);
    }
    const times = Array.from({ length: STROKES }, () => {
      const start = runOfWire(CPU.design, random);
      const elapsed = millisecondsOf(() => {
        editor.press(start);
        editor.move({ x: start.x + STROKE_CELLS - 1, y: start.y });
        editor.release();
        live.rewire(expander.board(editor.state.design));
        live.read();
      });
      assert.ok(editor.state.canUndo, "The stroke changed nothing.");
      editor.undo();
      return elapsed;
    });
    const what = `CPU board, edit to live wires, ${live.steps.length - 1} steps to replay`;
    yield { what, value: median(times), unit: "ms", goal: { atMost: 16 } };
  }
}
