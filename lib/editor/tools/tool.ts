import { isOnBoard, type Point } from "../../game/model.ts";
import { pinNear } from "../border.ts";
import { cellUnder } from "../../game/points.ts";
import { placementAt } from "../edit.ts";
import type { Fragment } from "../fragment.ts";
import { edgesAt, holdingPin, resizing } from "./border.ts";
import { lifted, placing } from "./carry.ts";
import { connecting } from "./connect.ts";
import { drawing } from "./draw.ts";
import { erasing } from "./erase.ts";
import type { Gesture, Scene } from "./gesture.ts";
import { selecting } from "./select.ts";

export type ToolName = "wire" | "bus" | "connect" | "erase" | "select" | "lines";
export type Tool = { kind: ToolName } | { kind: "place"; fragment: Fragment };

export interface Press {
  /** The other button, which always erases. */
  erases?: boolean;
  /** How far beyond the border, in cells, a press still takes hold of an edge. */
  reach?: number;
  /** For a finger: how many cells it hides. */
  lift?: number;
}

/** What a press with a tool begins, if anything. */
export function gestureFor(
  tool: Tool,
  scene: Scene,
  point: Point,
  { erases, reach = 1, lift }: Press,
): Gesture | undefined {
  const { design, context } = scene, cell = cellUnder(point);
  if (!isOnBoard(design, cell)) {
    if (erases) return undefined;
    const pin = pinNear(design, point, reach), edges = edgesAt(design, point, reach);
    if (pin) return holdingPin(scene, point, pin, tool.kind, reach);
    return edges.length ? resizing(scene, point, edges) : undefined;
  }
  if (erases) return erasing(scene, point);
  switch (tool.kind) {
    case "erase":
      return erasing(scene, point);
    case "connect":
      return connecting(scene, point, reach);
    case "lines":
      return (point) => ({ spot: isOnBoard(design, cellUnder(point)) ? cellUnder(point) : cell });
    case "select":
      return selecting(scene, point);
    case "place":
      if (placementAt(design, cell, context)) return selecting(scene, point);
      return lift ? lifted(placing(scene, tool.fragment), point, lift) : placing(scene, tool.fragment);
    default:
      return drawing(scene, point, tool.kind === "bus" ? 8 : 1);
  }
}
