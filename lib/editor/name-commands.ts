// Naming a part or a wire, as one step of history.
import { withLabel } from "../game/labels.ts";
import { cellKey, type Placement, type Point } from "../game/model.ts";
import { wire } from "../game/wiring.ts";
import { type CellChanges, withCells } from "./edit.ts";
import type { Editor } from "./editor.ts";
import { cellsNear } from "./wire-names.ts";

export function namePart(editor: Editor, placement: Placement, name: string): void {
  const { design } = editor.state, named = withLabel(placement, name);
  if (named === placement) return;
  const placements = design.placements.map((other) => other === placement ? named : other);
  editor.apply({ design: { ...design, placements }, selection: { cells: [], placements: [named] } }, "named");
}

/** Writes a conductor's name at the cell nearest to a spot, in place of any that it had. */
export function nameWire(editor: Editor, conductor: number, spot: Point, name: string): void {
  const { design } = editor.state, wiring = wire(design, editor.context.parts);
  const changes: CellChanges = new Map();
  for (const [i, segment] of cellsNear(wiring, conductor, spot).entries()) {
    changes.set(cellKey(segment), withLabel(design.cells[cellKey(segment)], i === 0 ? name : ""));
  }
  editor.apply(withCells(design, changes), "named");
}
