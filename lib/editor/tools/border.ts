import {
  type BorderPin,
  cellInside,
  cellOutside,
  DIRECTION,
  type Point,
  samePoint,
  sameSlot,
  type Side,
  type Size,
  type Slot,
} from "../../game/model.ts";
import { movePin, resize, slotsNear } from "../border.ts";
import { cellUnder, clamp, middleOf } from "../../game/points.ts";
import { Refusal } from "../edit.ts";
import { NOTHING } from "../fragment.ts";
import { layLeads, takeUpLeads } from "../leads.ts";
import { type End, endOfPin, Survey } from "../survey.ts";
import { connecting } from "./connect.ts";
import { drawing } from "./draw.ts";
import { byCell, type Gesture, type Scene } from "./gesture.ts";
import type { Tool } from "./tool.ts";

/** The share of a press's reach that the pointer must travel before its heading is trusted. */
const WOBBLE = 0.4;

/** A click presses the pin. A drag moves it or, with a tool that lays wire, leads a wire from it. */
export function holdingPin(
  scene: Scene,
  start: Point,
  pin: BorderPin,
  tool: Tool["kind"],
  reach: number,
): Gesture {
  const { design } = scene, home = middleOf(cellOutside(design, pin));
  const choose = ({ x, y }: Point): Gesture => {
    if (tool === "connect") return connecting(scene, home, reach);
    const out = DIRECTION[pin.side], headsIn = -(x * out.x + y * out.y) >= Math.abs(x * out.y + y * out.x);
    if (!headsIn || !["wire", "bus", "place"].includes(tool)) {
      return movingPin(scene, pin);
    }
    const draw = drawing(scene, home, 1);
    draw(middleOf(cellInside(design, pin)));
    return draw;
  };
  // With Connect, a click on a pin that has no wire yet begins one.
  let chosen = tool === "connect" && !new Survey(design, scene.context).isConnected(endOfPin(design, pin))
    ? connecting(scene, home, reach)
    : undefined;
  return (point) => {
    const way = { x: point.x - start.x, y: point.y - start.y };
    const isStill = samePoint(cellUnder(point), cellUnder(start)) ||
      Math.hypot(way.x, way.y) < reach * WOBBLE;
    return isStill && !chosen ? { pressedPin: pin } : (chosen ??= choose(way))(point);
  };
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
    return { ...layLeads(movePin(stripped, pin, slot), leads, whereIs, context), selection: NOTHING };
  });
}

/** The edges that a press outside the board takes hold of: one, two at a corner, or none beyond `reach`. */
export function edgesAt({ width, height }: Size, { x, y }: Point, reach: number): Side[] {
  const beyond: [Side, number][] = [["n", -y], ["e", x - width], ["s", y - height], ["w", -x]];
  return beyond.some(([, by]) => by > reach) ? [] : beyond.filter(([, by]) => by >= 0).map(([side]) => side);
}

export function resizing({ design, context }: Scene, start: Point, edges: Side[]): Gesture {
  return (point) => {
    const extent = (near: Side, far: Side, length: number, by: number): [number, number] => {
      const growth = edges.includes(far) ? by : edges.includes(near) ? -by : 0;
      const wanted = clamp(length + growth, 1, context.maxSide);
      return [edges.includes(near) ? length - wanted : 0, wanted];
    };
    const [x, width] = extent("w", "e", design.width, Math.round(point.x - start.x));
    const [y, height] = extent("n", "s", design.height, Math.round(point.y - start.y));
    const frame = { x, y, width, height };
    const result = resize(design, frame, context);
    return result instanceof Refusal
      ? { frame, refusal: result }
      : { frame, design: result, selection: NOTHING };
  };
}
