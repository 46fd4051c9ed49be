import { type BorderPin, cellInside, type Point, samePoint, type Side, type Size } from "../../game/model.ts";
import { movePin, resize, slotsNear } from "../border.ts";
import { cellUnder, clamp, Refusal } from "../edit.ts";
import { NOTHING } from "../fragment.ts";
import { cellsAlong } from "../path.ts";
import { drawing } from "./draw.ts";
import type { Gesture, Scene } from "./gesture.ts";

/**
 * A click presses the pin. A drag moves it or, where `draws` and it heads into the board, draws a wire from it.
 * Given `instead`, any drag does that.
 */
export function holdingPin(
  scene: Scene,
  start: Point,
  pin: BorderPin,
  draws: boolean,
  instead?: Gesture,
): Gesture {
  const { design } = scene;
  const dragging: Gesture = (point) => ({ design: movePin(design, pin, slotsNear(design, point)[0]) });
  let chosen: Gesture | undefined;
  return (point) => {
    if (samePoint(cellUnder(point), cellUnder(start)) && !chosen) return { pressedPin: pin };
    chosen ??= instead;
    chosen ??= draws && samePoint(cellsAlong(start, point)[0], cellInside(design, pin))
      ? drawing(scene, start, 1)
      : dragging;
    return chosen(point);
  };
}

/** The edges that a press outside the board takes hold of: one, two at a corner, or none beyond `reach`. */
export function edgesAt({ width, height }: Size, { x, y }: Point, reach: number): Side[] {
  const beyond: [Side, number][] = [["n", -y], ["e", x - width], ["s", y - height], ["w", -x]];
  return beyond.some(([, by]) => by > reach) ? [] : beyond.filter(([, by]) => by >= 0).map(([side]) => side);
}

export function resizing({ design, bench }: Scene, start: Point, edges: Side[]): Gesture {
  return (point) => {
    const extent = (near: Side, far: Side, length: number, by: number): [number, number] => {
      const growth = edges.includes(far) ? by : edges.includes(near) ? -by : 0;
      const wanted = clamp(length + growth, 1, bench.maxSide);
      return [edges.includes(near) ? length - wanted : 0, wanted];
    };
    const [x, width] = extent("w", "e", design.width, Math.round(point.x - start.x));
    const [y, height] = extent("n", "s", design.height, Math.round(point.y - start.y));
    const frame = { x, y, width, height };
    const result = resize(design, frame, bench);
    return result instanceof Refusal
      ? { frame, refusal: result }
      : { frame, design: result, selection: NOTHING };
  };
}
