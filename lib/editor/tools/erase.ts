import type { Point } from "../../game/model.ts";
import { cellUnder } from "../../game/points.ts";
import { NOTHING, selectionAt, without } from "../fragment.ts";
import { cellsAlong } from "../path.ts";
import type { ToolDescriptor } from "./descriptor.ts";
import type { Gesture, Scene } from "./gesture.ts";

export const eraseTool: ToolDescriptor = { begin: erasing, cursor: () => "crosshair" };

export function erasing({ design, context }: Scene, start: Point): Gesture {
  let last = start, left = design;
  return (point) => {
    const found = [cellUnder(last), ...cellsAlong(last, point)].map((cell) =>
      selectionAt(left, cell, context)
    );
    left = without(left, {
      cells: found.flatMap((it) => it.cells),
      placements: found.flatMap((it) => it.placements),
    });
    last = point;
    return { change: "erased", design: left, selection: NOTHING };
  };
}
