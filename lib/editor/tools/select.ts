import { cellRect, contains, type Point } from "../../game/model.ts";
import { cellUnder } from "../../game/points.ts";
import { placementAt } from "../edit.ts";
import { boundsOf, rectsOf, selectionAt, selectionIn } from "../fragment.ts";
import { moving } from "./carry.ts";
import type { ToolDescriptor } from "./descriptor.ts";
import type { Gesture, Scene } from "./gesture.ts";

export const selectTool: ToolDescriptor = {
  begin: selecting,
  cursor: ({ design, context }, cell) => placementAt(design, cell, context) ? "move" : "default",
};

/** A press on what is selected, or on a part, moves it. Anywhere else it draws a box. */
function selecting(scene: Scene, start: Point): Gesture {
  const { design, selection, context } = scene;
  const cell = cellUnder(start);
  if (rectsOf(selection, context).some((rect) => contains(rect, cell))) {
    return moving(scene, start, selection);
  }
  if (placementAt(design, cell, context)) return moving(scene, start, selectionAt(design, cell, context));
  return (point) => {
    const box = boundsOf([cellRect(cell), cellRect(cellUnder(point))]);
    return { box, selection: selectionIn(design, box, context) };
  };
}
