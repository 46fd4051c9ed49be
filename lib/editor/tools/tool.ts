// The list of tools. A new one is a file with its descriptor, and a line here.
import { isOnBoard, type Point } from "../../game/model.ts";
import { cellUnder } from "../../game/points.ts";
import { pinNear } from "../border.ts";
import type { Fragment } from "../fragment.ts";
import { edgesAt, holdingPin, resizing } from "./border.ts";
import { connectTool } from "./connect.ts";
import type { Press, ToolDescriptor } from "./descriptor.ts";
import { drawTool } from "./draw.ts";
import { eraseTool, erasing } from "./erase.ts";
import type { Gesture, Scene } from "./gesture.ts";
import { linesTool } from "./lines.ts";
import { placeTool } from "./place.ts";
import { selectTool } from "./select.ts";

const DESCRIPTORS = {
  wire: drawTool(1),
  bus: drawTool(8),
  connect: connectTool,
  erase: eraseTool,
  select: selectTool,
  lines: linesTool,
} satisfies Record<string, ToolDescriptor>;

export type ToolName = keyof typeof DESCRIPTORS;
export type Tool = { kind: ToolName } | { kind: "place"; fragment: Fragment };

export function descriptorOf(tool: Tool): ToolDescriptor {
  return tool.kind === "place" ? placeTool(tool.fragment) : DESCRIPTORS[tool.kind];
}

/** What a press with a tool begins, if anything. */
export function gestureFor(tool: Tool, scene: Scene, point: Point, press: Press): Gesture | undefined {
  const { design } = scene, { erases, reach = 1 } = press, descriptor = descriptorOf(tool);
  if (isOnBoard(design, cellUnder(point))) {
    return erases ? erasing(scene, point) : descriptor.begin(scene, point, { ...press, reach });
  }
  if (erases) return undefined;
  const pin = pinNear(design, point, reach);
  if (pin) return holdingPin(scene, point, pin, descriptor, reach);
  const edges = edgesAt(design, point, reach);
  return edges.length ? resizing(scene, point, edges) : undefined;
}

/** The pointer's look at a point, by its name in CSS. It says what a press there would take hold of. */
export function cursorFor(tool: Tool, scene: Scene, point: Point, reach: number): string {
  const { design } = scene, cell = cellUnder(point);
  if (isOnBoard(design, cell)) return descriptorOf(tool).cursor(scene, cell);
  if (pinNear(design, point, reach)) return "pointer";
  const edges = edgesAt(design, point, reach);
  const compass = (["n", "s", "e", "w"] as const).filter((side) => edges.includes(side)).join("");
  return compass ? `${compass}-resize` : "grab";
}
