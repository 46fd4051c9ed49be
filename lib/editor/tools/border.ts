import {
  type BorderPin,
  DIRECTION,
  type Point,
  samePoint,
  sameSlot,
  type Side,
  type Size,
  type Slot,
} from "../../game/model.ts";
import { movePin, resize, slotsNear } from "../border.ts";
import { cellUnder, clamp } from "../../game/points.ts";
import { Refusal } from "../edit.ts";
import { NOTHING } from "../fragment.ts";
import { layLeads, takeUpLeads } from "../leads.ts";
import { type End, endOfPin } from "../survey.ts";
import type { ToolDescriptor } from "./descriptor.ts";
import { byCell, type Gesture, type Scene } from "./gesture.ts";

/** The share of a press's reach that the pointer must travel before its heading is trusted. */
const WOBBLE = 0.4;

/** A click presses the pin and a drag moves it, unless the tool has a use of its own for them. */
export function holdingPin(
  scene: Scene,
  start: Point,
  pin: BorderPin,
  tool: ToolDescriptor,
  reach: number,
): Gesture {
  let chosen = tool.pressOnPin?.(scene, pin, reach);
  return (point) => {
    if (chosen) return chosen(point);
    const travel = { x: point.x - start.x, y: point.y - start.y };
    const isStill = samePoint(cellUnder(point), cellUnder(start)) ||
      Math.hypot(travel.x, travel.y) < reach * WOBBLE;
    if (isStill) return { pressedPin: pin };
    chosen = tool.dragFromPin?.(scene, pin, { headsIn: headsIn(travel, pin.side), reach }) ??
      movingPin(scene, pin);
    return chosen(point);
  };
}

/** Whether a movement from one side of the board goes into it at least as much as along it. */
function headsIn({ x, y }: Point, side: Side): boolean {
  const outward = DIRECTION[side];
  const inwards = -(x * outward.x + y * outward.y), along = Math.abs(x * outward.y + y * outward.x);
  return inwards >= along;
}

/** The pin takes its wire along, and so does one that it changes places with. */
function movingPin({ design, context, wiresFollow }: Scene, pin: BorderPin): Gesture {
  const from = endOfPin(design, pin);
  const nearest = (point: Point): End & { slot: Slot } => {
    const [slot] = slotsNear(design, point);
    return { ...endOfPin(design, slot), slot };
  };
  return byCell(nearest, ({ slot, ...to }) => {
    if (sameSlot(pin, slot)) return {};
    const { design: stripped, leads } = takeUpLeads(design, wiresFollow ? [from, to] : [], context);
    const whereIs = (end: End): End => samePoint(end, from) ? to : from;
    return {
      ...layLeads(movePin(stripped, pin, slot), leads, whereIs, context),
      change: "moved",
      selection: NOTHING,
    };
  });
}

/** The edges that a press outside the board takes hold of: one, two at a corner, or none beyond `reach`. */
export function edgesAt({ width, height }: Size, { x, y }: Point, reach: number): Side[] {
  const beyond: [Side, number][] = [["n", -y], ["e", x - width], ["s", y - height], ["w", -x]];
  return beyond.some(([, by]) => by > reach) ? [] : beyond.filter(([, by]) => by >= 0).map(([side]) => side);
}

export function resizing({ design, context }: Scene, start: Point, edges: Side[]): Gesture {
  return (point) => {
    // Along one axis: where the board would start, and how long it would be.
    const extent = (near: Side, far: Side, length: number, by: number): [number, number] => {
      const allowed = (wanted: number): number => clamp(wanted, 1, context.maxSide);
      if (edges.includes(near)) return [length - allowed(length - by), allowed(length - by)];
      return [0, allowed(edges.includes(far) ? length + by : length)];
    };
    const [x, width] = extent("w", "e", design.width, Math.round(point.x - start.x));
    const [y, height] = extent("n", "s", design.height, Math.round(point.y - start.y));
    const frame = { x, y, width, height };
    const result = resize(design, frame, context);
    return result instanceof Refusal
      ? { frame, refusal: result }
      : { change: "resized", frame, design: result, selection: NOTHING };
  };
}
