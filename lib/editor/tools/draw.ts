import {
  type Cell,
  cellInside,
  cellOutside,
  type Design,
  type Point,
  samePoint,
  type Width,
} from "../../game/model.ts";
import { cellUnder, clamp, middleOf } from "../../game/points.ts";
import { type CellChanges, placementAt, Refusal } from "../edit.ts";
import { NOTHING, selectionAt } from "../fragment.ts";
import { cellsAlong } from "../path.ts";
import { sidesOf, stroke, toggleCrossing } from "../stroke.ts";
import { Survey } from "../survey.ts";
import type { ToolDescriptor } from "./descriptor.ts";
import type { Gesture, Scene } from "./gesture.ts";

/** Draws wire or bus cell by cell. */
export function drawTool(width: Width): ToolDescriptor {
  return {
    begin: (scene, point) => drawing(scene, point, width),
    cursor: () => "crosshair",
    dragFromPin(scene, pin, { headsIn }) {
      if (!headsIn) return undefined;
      // A stroke takes the width of the pin that it starts on, whichever tool draws it.
      const gesture = drawing(scene, middleOf(cellOutside(scene.design, pin)), 1);
      gesture(middleOf(cellInside(scene.design, pin)));
      return gesture;
    },
  };
}

function takesWireAway(design: Design, changes: CellChanges): boolean {
  const sideCount = (cell?: Cell): number => cell ? sidesOf(cell).length : 0;
  return [...changes].some(([key, cell]) => sideCount(cell) < sideCount(design.cells[key]));
}

function drawing({ design, context }: Scene, start: Point, width: Width): Gesture {
  const path = [cellUnder(start)], survey = new Survey(design, context);
  let last = start, hasMoved = false;
  return (point) => {
    const reach = {
      x: clamp(point.x, -0.5, design.width + 0.5),
      y: clamp(point.y, -0.5, design.height + 0.5),
    };
    for (const cell of cellsAlong(last, reach)) {
      hasMoved = true;
      // Going back over the stroke takes it back.
      if (path.length > 1 && samePoint(cell, path[path.length - 2])) path.pop();
      else path.push(cell);
    }
    last = reach;
    if (!hasMoved) {
      return placementAt(design, path[0], context)
        ? { selection: selectionAt(design, path[0], context) }
        : { change: "wired", cells: toggleCrossing(survey, path[0]), selection: NOTHING };
    }
    const result = stroke(survey, path, width);
    if (result instanceof Refusal) return { refusal: result };
    return { change: takesWireAway(design, result) ? "erased" : "wired", cells: result, selection: NOTHING };
  };
}
