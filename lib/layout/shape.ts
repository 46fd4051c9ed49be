import { DIRECTION, type Orientation, type Outline, type Point, SIDES, type Size } from "../game/model.ts";
import { ORIENTATIONS, orientSize, terminals } from "../game/orientation.ts";
import { type Direction, directionOfSide } from "./direction.ts";

/** Where a thing is. `pose` is an index into its shapes. */
export interface Spot extends Point {
  pose: number;
}

/** A thing in one pose. For each of its terminals, `ends` has the cell that it faces, and the way it faces. */
export interface Shape extends Size {
  ends: (Point & { direction: Direction })[];
}

export const orientationOf = (pose: number): Orientation => ORIENTATIONS[pose % ORIENTATIONS.length];
export const poseOf = (at: Orientation): number =>
  ORIENTATIONS.findIndex(({ rotation, mirror }) => rotation === at.rotation && mirror === at.mirror);

/** One for each of ORIENTATIONS. */
export function shapesOf(outline: Outline): Shape[] {
  return ORIENTATIONS.map((orientation): Shape => {
    const { width, height } = orientSize(outline, orientation);
    const ends = terminals({ componentId: "", x: 0, y: 0, ...orientation }, outline).map((
      { x, y, side },
    ) => ({
      x: x + DIRECTION[side].x,
      y: y + DIRECTION[side].y,
      direction: directionOfSide(side),
    }));
    return { width, height, ends };
  });
}

/** A pin that keeps its slot is a thing of one cell, just outside the border. */
export function pinShape(inward: Direction): Shape {
  const { x, y } = DIRECTION[SIDES[inward]];
  return { width: 1, height: 1, ends: [{ x, y, direction: inward }] };
}
