import { type Point, samePoint, type Width } from "../../game/model.ts";
import { cellUnder, clamp } from "../../game/points.ts";
import { placementAt, Refusal } from "../edit.ts";
import { NOTHING, selectionAt } from "../fragment.ts";
import { cellsAlong } from "../path.ts";
import { stroke, toggleCrossing } from "../stroke.ts";
import { Survey } from "../survey.ts";
import type { Gesture, Scene } from "./gesture.ts";

export function drawing({ design, context }: Scene, start: Point, width: Width): Gesture {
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
        : { cells: toggleCrossing(survey, path[0]), selection: NOTHING };
    }
    const result = stroke(survey, path, width);
    return result instanceof Refusal ? { refusal: result } : { cells: result, selection: NOTHING };
  };
}
