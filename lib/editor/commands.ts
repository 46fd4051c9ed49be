// What the editor's buttons and keys do to the whole board, a line or a part. Each is one step of history at most.
import type { Instance } from "../game/circuit.ts";
import { cellRect, type Orientation } from "../game/model.ts";
import { orientDesign } from "../game/transform.ts";
import { Refusal } from "./edit.ts";
import type { Editor } from "./editor.ts";
import { everythingOn, fragmentOfPart, type Selection } from "./fragment.ts";
import { changesByRemoving, insertLine, type Line, rectOfLine, removeLine, trim } from "./lines.ts";
import { Survey } from "./survey.ts";

export function pickUp(editor: Editor, id: string): void {
  editor.choose({ kind: "place", fragment: fragmentOfPart(id, editor.context) });
}

export function selectAll(editor: Editor): void {
  editor.choose({ kind: "select" }, everythingOn(editor.state.design));
}

/** The size and the pins stay. */
export function clearBoard(editor: Editor): void {
  editor.apply({ ...editor.state.design, cells: {}, placements: [] }, "erased");
}

export function orientBoard(editor: Editor, orientation: Orientation): void {
  editor.apply(orientDesign(editor.state.design, orientation, editor.context.parts), "oriented");
}

/** Returns false if no line was spare. */
export function trimBoard(editor: Editor): boolean {
  const { design } = editor.state, trimmed = trim(design, editor.context);
  editor.apply(trimmed, "resized");
  return trimmed !== design;
}

function lineAtSpot(editor: Editor, kind: Line["kind"]): Line {
  const { x, y } = editor.state.spot!;
  return { kind, index: kind === "row" ? y : x };
}

export function insertAtSpot(editor: Editor, kind: Line["kind"]): void {
  editor.apply(insertLine(editor.state.design, lineAtSpot(editor, kind), editor.context), "resized");
}

/** A line whose going would change the circuit is shown first. */
export function removeAtSpot(editor: Editor, kind: Line["kind"]): void {
  const { design } = editor.state, line = lineAtSpot(editor, kind);
  const result = removeLine(design, line, editor.context);
  const loose = changesByRemoving(new Survey(design, editor.context), line).map(cellRect);
  if (result instanceof Refusal || !loose.length) return editor.apply(result, "resized");
  editor.offer({ change: "resized", design: result, line: rectOfLine(design, line), loose });
}

/** The well-formed part that is selected, if nothing else is. */
export function solePartIn(
  { placements, cells }: Selection,
  instances: readonly Instance[],
): Instance | undefined {
  if (placements.length !== 1 || cells.length) return undefined;
  return instances.find(({ placement, inside }) => inside && placement === placements[0]);
}
