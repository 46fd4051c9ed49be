import type { Point } from "../../game/model.ts";
import { cellUnder } from "../../game/points.ts";
import { NOTHING, selectionAt, without } from "../fragment.ts";
import { cellsAlong } from "../path.ts";
import type { Gesture, Scene } from "./gesture.ts";

export function erasing({ design, context }: Scene, start: Point): Gesture {
  let last = start, left = design;
  return (point) => {
    const found = [cellUnder(last), ...cellsAlong(last, point)].map((cell) => selectionAt(left, cell, context));
    left = without(left, {
      cells: found.flatMap((it) => it.cells),
      placements: found.flatMap((it) => it.placements),
    });
    last = point;
    return { design: left, selection: NOTHING };
  };
}
