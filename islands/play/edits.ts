// Edits that need more than the editor knows: the library's parts, or a choice between doing and offering.
import { Refusal } from "../../lib/editor/edit.ts";
import type { Editor } from "../../lib/editor/editor.ts";
import { fragmentOfPart } from "../../lib/editor/fragment.ts";
import { changesByRemoving, insertLine, type Line, rectOfLine, removeLine } from "../../lib/editor/lines.ts";
import { Survey } from "../../lib/editor/survey.ts";
import { unpack } from "../../lib/editor/unpack.ts";
import type { Instance } from "../../lib/game/circuit.ts";
import { cellRect, type Part } from "../../lib/game/model.ts";
import type { Session } from "./session.ts";

export function pickUp(editor: Editor, id: string): void {
  editor.choose({ kind: "place", fragment: fragmentOfPart(id, editor.context) });
}

/** The one well-formed part that is selected. */
export function selectedPart({ state, circuit }: Session): Instance | undefined {
  const { placements, cells } = state.value.selection;
  if (placements.length !== 1 || cells.length) return undefined;
  return circuit.value.instances.find(({ placement, inside }) => inside && placement === placements[0]);
}

export function unpackPart({ editor }: Session, { placement, outline }: Instance): void {
  const result = unpack(editor.state.design, placement, outline as Part, editor.context);
  if (!(result instanceof Refusal)) editor.choose({ kind: "select" });
  editor.apply(result);
}

function lineAtSpot(editor: Editor, kind: Line["kind"]): Line {
  const { x, y } = editor.state.spot!;
  return { kind, index: kind === "row" ? y : x };
}

export function insertAtSpot(editor: Editor, kind: Line["kind"]): void {
  editor.apply(insertLine(editor.state.design, lineAtSpot(editor, kind), editor.context));
}

/** A line whose going would change the circuit is shown first. */
export function removeAtSpot(editor: Editor, kind: Line["kind"]): void {
  const { design } = editor.state, line = lineAtSpot(editor, kind);
  const result = removeLine(design, line, editor.context);
  const loose = changesByRemoving(new Survey(design, editor.context), line).map(cellRect);
  if (result instanceof Refusal || !loose.length) return editor.apply(result);
  editor.offer({ design: result, line: rectOfLine(design, line), loose });
}
