import { isOnBoard, type Point } from "../../game/model.ts";
import { cellUnder } from "../../game/points.ts";
import { placementAt, Refusal } from "../edit.ts";
import { type Fragment, nudgedOnto, stamp } from "../fragment.ts";
import type { ToolDescriptor } from "./descriptor.ts";
import { drawTool } from "./draw.ts";
import { byCell, type Gesture, type Scene } from "./gesture.ts";
import { selectTool } from "./select.ts";

/** Puts down what is in the hand, as often as wanted. Parts can still be moved, and wires drawn from pins. */
export function placeTool(fragment: Fragment): ToolDescriptor {
  return {
    begin(scene, point, press) {
      const isOnPart = placementAt(scene.design, cellUnder(point), scene.context);
      if (isOnPart) return selectTool.begin(scene, point, press);
      const gesture = placing(scene, fragment);
      return press.lift ? lifted(gesture, point, press.lift) : gesture;
    },
    aim(scene) {
      const { design, context } = scene, gesture = placing(scene, fragment);
      return (point) => {
        const cell = cellUnder(point);
        return isOnBoard(design, cell) && !placementAt(design, cell, context) ? gesture(point) : undefined;
      };
    },
    cursor: selectTool.cursor,
    dragFromPin: drawTool(1).dragFromPin,
    held: fragment,
    commands: "hand",
  };
}

/** Holds something new by its middle. */
function placing({ design, context }: Scene, fragment: Fragment): Gesture {
  const cornerFor = ({ x, y }: Point): Point =>
    nudgedOnto(design, fragment, {
      x: Math.round(x - fragment.width / 2),
      y: Math.round(y - fragment.height / 2),
    });
  return byCell(cornerFor, (corner) => {
    const carried = { fragment, at: corner }, stamped = stamp(design, fragment, corner, context, true);
    return stamped instanceof Refusal
      ? { carried, refusal: stamped }
      : { change: "placed", carried, ...stamped };
  });
}

/** Once a finger drags, what it holds rides some cells above it, where it can be seen. */
function lifted(gesture: Gesture, start: Point, by: number): Gesture {
  let isDragging = false;
  return (point) => {
    isDragging ||= Math.hypot(point.x - start.x, point.y - start.y) > by / 4;
    return gesture(isDragging ? { x: point.x, y: point.y - by } : start);
  };
}
