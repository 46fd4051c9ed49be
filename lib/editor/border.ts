import {
  type BorderPin,
  cellInside,
  cellKey,
  cellOutside,
  contains,
  type Design,
  fitsOnBoard,
  isVertical,
  neighbour,
  OPPOSITE,
  pinWidth,
  type Point,
  type Rect,
  samePoint,
  sameSlot,
  sideLength,
  SIDES,
  type Size,
  type Slot,
} from "../game/model.ts";
import type { Stage } from "../game/stage.ts";
import { cellUnder, clamp, middleOf } from "../game/points.ts";
import { type CellChanges, type EditContext, Refusal, wireAt, withCells } from "./edit.ts";
import { everythingOn, rectsOf, shifted } from "./fragment.ts";
import { makeWire, sidesOf } from "./stroke.ts";
import { Survey } from "./survey.ts";

/** An empty board with the inputs spread along the west and the outputs along the east. */
export function blankBoard(
  { inputs, outputs }: Pick<Stage, "inputs" | "outputs">,
  { width, height }: Size,
): Design {
  const spread = (specs: Stage["inputs"], dir: BorderPin["dir"], side: Slot["side"]): BorderPin[] =>
    specs.map((spec, i) => ({ ...spec, dir, side, index: Math.floor((i + 0.5) * height / specs.length) }));
  // A pack's stage may allow a board too short for that, and then the pins go round the border.
  const slots = slotsNear({ width, height }, { x: 0, y: 0 }),
    isShort = Math.max(inputs.length, outputs.length) > height;
  const pins = [...spread(inputs, "in", "w"), ...spread(outputs, "out", "e")].map((pin, i) =>
    isShort ? { ...pin, ...slots[i] } : pin
  );
  return { width, height, cells: {}, placements: [], pins };
}

export function pinAt(design: Design, cell: Point): BorderPin | undefined {
  return design.pins.find((pin) => samePoint(cellOutside(design, pin), cell));
}

/** The pin under a point or, where cells are too small to aim at, the nearest whose name is there. */
export function pinNear(design: Design, point: Point, reach: number): BorderPin | undefined {
  const distance = (pin: BorderPin): number => distanceTo(design, pin, point);
  const isOnName = (pin: BorderPin): boolean => {
    const { x, y } = middleOf(cellOutside(design, pin)),
      offset = [Math.abs(x - point.x), Math.abs(y - point.y)];
    const [along, out] = isVertical(pin.side) ? offset : offset.reverse();
    return along <= reach / 2 && out <= 1.5 * reach - 1;
  };
  return pinAt(design, cellUnder(point)) ??
    design.pins.filter(isOnName).sort((a, b) => distance(a) - distance(b))[0];
}

function distanceTo(board: Size, slot: Slot, point: Point): number {
  const { x, y } = middleOf(cellOutside(board, slot));
  return Math.hypot(x - point.x, y - point.y);
}

export const slotsOf = (board: Size): Slot[] =>
  SIDES.flatMap((side) => Array.from({ length: sideLength(board, side) }, (_, index) => ({ side, index })));

/** Every slot, the nearest to a point first. */
export function slotsNear(board: Size, point: Point): Slot[] {
  return slotsOf(board)
    .map((slot) => ({ slot, distance: distanceTo(board, slot, point) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ slot }) => slot);
}

/** A pin that is already in the slot changes places, since a small board may have no slot to spare. */
export function movePin(design: Design, pin: BorderPin, slot: Slot): Design {
  const moved = (what: BorderPin, { side, index }: Slot): BorderPin => ({ ...what, side, index });
  const pins = design.pins.map((other) => {
    if (other === pin) return moved(pin, slot);
    return sameSlot(other, slot) ? moved(other, pin) : other;
  });
  return { ...design, pins };
}

/** The wire that runs straight from a pin to new edges, where it can go and leave the pin connected. */
function leadsCutOff(design: Design, to: Rect): CellChanges {
  return new Map(design.pins.flatMap((pin) => {
    const inward = OPPOSITE[pin.side], lead: [string, undefined][] = [];
    for (let cell = cellInside(design, pin); !contains(to, cell); cell = neighbour(cell, inward)) {
      const wire = wireAt(design, cell), sides = wire ? sidesOf(wire) : [];
      if (sides.length !== 2 || !sides.includes(inward) || !sides.includes(pin.side)) return [];
      lead.push([cellKey(cell), undefined]);
    }
    return lead;
  }));
}

/**
 * Gives the board new edges, in its present coordinates. A connected pin stays connected, as its wire grows or
 * shrinks with the edge. The others slide along to the nearest free slot.
 */
export function resize(design: Design, to: Rect, context: EditContext): Design | Refusal {
  if (to.x === 0 && to.y === 0 && to.width === design.width && to.height === design.height) return design;
  if (Math.min(to.width, to.height) < 1 || Math.max(to.width, to.height) > context.maxSide) {
    return new Refusal("size-limit");
  }
  design = withCells(design, leadsCutOff(design, to));
  const inTheWay = rectsOf(everythingOn(design), context).filter((rect) =>
    fitsOnBoard(design, rect) && !fitsOnBoard(to, { ...rect, x: rect.x - to.x, y: rect.y - to.y })
  );
  if (inTheWay.length) return new Refusal("in-the-way", inTheWay);
  if (design.pins.length > 2 * (to.width + to.height)) return new Refusal("no-room-for-pins");

  const { cells, placements } = shifted(design, { x: -to.x, y: -to.y });
  const resized: Design = { ...design, width: to.width, height: to.height, cells: { ...cells }, placements };
  const carried = (pin: BorderPin): Slot => ({
    side: pin.side,
    index: pin.index - (isVertical(pin.side) ? to.x : to.y),
  });
  const slots = new Map<BorderPin, Slot>(), survey = new Survey(design, context);

  // On a malformed board the new edge can cut off what a pin touches, and no wire would lead to it.
  const staysConnected = (pin: BorderPin): boolean =>
    survey.widthAt({ ...cellInside(design, pin), side: pin.side }) !== undefined &&
    contains(to, cellInside(design, pin));
  for (const pin of design.pins.filter(staysConnected)) {
    slots.set(pin, carried(pin));
    const { x, y } = cellOutside(design, pin);
    const end = cellOutside(resized, carried(pin));
    for (let cell = { x: x - to.x, y: y - to.y }; !samePoint(cell, end); cell = neighbour(cell, pin.side)) {
      resized.cells[cellKey(cell)] = makeWire([pin.side, OPPOSITE[pin.side]], pinWidth(pin));
    }
  }
  const isOnSide = ({ side, index }: Slot): boolean => index >= 0 && index < sideLength(resized, side);
  for (const pin of design.pins) if (isOnSide(carried(pin))) slots.set(pin, carried(pin));
  for (const pin of design.pins.filter((pin) => !slots.has(pin))) {
    const { side, index } = carried(pin);
    const nearest = cellOutside(resized, { side, index: clamp(index, 0, sideLength(resized, side) - 1) });
    const free = slotsNear(resized, middleOf(nearest))
      .filter((slot) => ![...slots.values()].some((taken) => sameSlot(taken, slot)));
    slots.set(pin, free.find((slot) => slot.side === side) ?? free[0]);
  }
  return { ...resized, pins: design.pins.map((pin) => ({ ...pin, ...slots.get(pin) })) };
}

/** Resizes at the east and south edges, or where something is in the way there, at the others too. */
export function resizeTo(design: Design, size: Size, context: EditContext): Design | Refusal {
  const rects = rectsOf(everythingOn(design), context);
  const start = (axis: "x" | "y", length: "width" | "height"): number => {
    const first = rects.reduce((least, rect) => Math.min(least, rect[axis]), design[length]);
    const end = rects.reduce((most, rect) => Math.max(most, rect[axis] + rect[length]), 0);
    return clamp(end - size[length], 0, Math.max(first, 0));
  };
  return resize(design, { x: start("x", "width"), y: start("y", "height"), ...size }, context);
}
