import {
  type BorderPin,
  cellInside,
  isVertical,
  OPPOSITE,
  type Orientation,
  type Outline,
  type Placement,
  type Point,
  type Rect,
  type Rotation,
  type Side,
  SIDES,
  type Size,
} from "./model.ts";

export const UPRIGHT: Orientation = { rotation: 0, mirror: false };

export const ORIENTATIONS: readonly Orientation[] = [false, true].flatMap((mirror) =>
  ([0, 1, 2, 3] as const).map((rotation) => ({ rotation, mirror }))
);

/** A quarter turn clockwise, as seen on the board. */
export function turned({ rotation, mirror }: Orientation): Orientation {
  return { rotation: (rotation + 1) % 4 as Rotation, mirror };
}

/** East and west swapped, as seen on the board. Mirroring comes before turning, so the turn reverses. */
export function mirrored({ rotation, mirror }: Orientation): Orientation {
  return { rotation: (4 - rotation) % 4 as Rotation, mirror: !mirror };
}

export function orientSide(side: Side, { rotation, mirror }: Orientation): Side {
  const flipped = mirror && !isVertical(side) ? OPPOSITE[side] : side;
  return SIDES[(SIDES.indexOf(flipped) + rotation) % 4];
}

export function orientSize({ width, height }: Size, { rotation }: Orientation): Size {
  return rotation % 2 ? { width: height, height: width } : { width, height };
}

export function orientCell(cell: Point, size: Size, { rotation, mirror }: Orientation): Point {
  const x = mirror ? size.width - 1 - cell.x : cell.x;
  const y = cell.y;
  if (rotation === 0) return { x, y };
  if (rotation === 1) return { x: size.height - 1 - y, y: x };
  if (rotation === 2) return { x: size.width - 1 - x, y: size.height - 1 - y };
  return { x: y, y: size.width - 1 - x };
}

export function footprint(placement: Placement, size: Size): Rect {
  const { width, height } = orientSize(size, placement);
  return { x: placement.x, y: placement.y, width, height };
}

/** A pin of something placed: the cell that it belongs to, and the way that it faces. */
export interface Terminal extends Point {
  side: Side;
  pin: BorderPin;
}

export function terminals(placement: Placement, outline: Outline): Terminal[] {
  return outline.pins.map((pin) => {
    const { x, y } = orientCell(cellInside(outline, pin), outline, placement);
    return { x: placement.x + x, y: placement.y + y, side: orientSide(pin.side, placement), pin };
  });
}
