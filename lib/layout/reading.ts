// From a design to its plan and arrangement.
import { labelOf } from "../game/labels.ts";
import {
  cellKey,
  cellOutside,
  type Design,
  neighbour,
  OPPOSITE,
  type Outline,
  pinWidth,
  type Placement,
  type Point,
  type Side,
} from "../game/model.ts";
import { type OutlineLookup, outlineOf } from "../game/primitives.ts";
import type { Wiring } from "../game/wiring.ts";
import { directionOfSide, link, type Sides } from "./direction.ts";
import {
  type Arrangement,
  cellAt,
  isPlacement,
  type LooseEnd,
  type Net,
  type Plan,
  stretchOf,
  type Thing,
} from "./plan.ts";
import { pinShape, poseOf, type Shape, shapesOf } from "./shape.ts";

export interface Board {
  plan: Plan;
  arrangement: Arrangement;
}

const sidesOf = (sides: readonly Side[]): Sides =>
  sides.reduce((all, side) => all | link(directionOfSide(side)), 0);

/**
 * `wiring` must have no problems. Its conductors become the nets, and its placements the first things. A board that is
 * `anchored` keeps its pins in their slots, and its loose ends.
 */
export function readBoard(design: Design, wiring: Wiring, isAnchored: boolean): Board {
  const nets = wiring.conductorWidths.map((width): Net => ({ width, terminals: [], pins: [], labels: [] }));
  const wires = nets.map((): number[] => []), shapes = new Map<Outline, Shape[]>();
  const things = wiring.placed.map(({ placement, outline, terminals }): Thing => {
    if (!shapes.has(outline)) shapes.set(outline, shapesOf(outline));
    return { source: placement, shapes: shapes.get(outline)!, nets: terminals.map((end) => end.conductor) };
  });
  const spots = wiring.placed.map(({ placement: at }) => ({ x: at.x, y: at.y, pose: poseOf(at) }));
  for (const { pin, conductor } of wiring.pins) {
    const { x, y } = cellOutside(design, pin), inward = directionOfSide(OPPOSITE[pin.side]);
    if (isAnchored) {
      things.push({ source: pin, shapes: [pinShape(inward)], nets: [conductor] });
      spots.push({ x, y, pose: 0 });
    } else {
      nets[conductor].pins.push(pin);
      wires[conductor].push(stretchOf(cellAt(design, x, y), link(inward)));
    }
  }
  things.forEach((thing, number) =>
    thing.nets.forEach((net, index) => nets[net].terminals.push({ thing: number, index }))
  );
  for (const segment of wiring.segments) {
    wires[segment.conductor].push(stretchOf(cellAt(design, segment.x, segment.y), sidesOf(segment.sides)));
    const key = cellKey(segment), label = labelOf(design.cells[key]);
    if (label !== undefined) nets[segment.conductor].labels.push({ label, key });
  }
  const looseEnds = isAnchored ? looseEndsOf(design, wiring) : [];
  return {
    plan: { things, nets, pins: design.pins },
    arrangement: { width: design.width, height: design.height, spots, wires, looseEnds },
  };
}

function looseEndsOf(design: Design, { segments, placed, pins }: Wiring): LooseEnd[] {
  const met = new Map<number, Sides>();
  const meet = (from: Point, side: Side): void => {
    const { x, y } = neighbour(from, side), cell = cellAt(design, x, y);
    met.set(cell, (met.get(cell) ?? 0) | sidesOf([OPPOSITE[side]]));
  };
  for (const segment of segments) for (const side of segment.sides) meet(segment, side);
  for (const terminal of placed.flatMap(({ terminals }) => terminals)) meet(terminal, terminal.side);
  for (const { pin } of pins) meet(cellOutside(design, pin), OPPOSITE[pin.side]);
  return segments.flatMap(({ x, y, sides, conductor }) => {
    const open = sidesOf(sides) & ~(met.get(cellAt(design, x, y)) ?? 0);
    return open || sides.length < 2 ? { x, y, sides: open, net: conductor } : [];
  });
}

/** A placed thing as another part, or undefined if that is missing or has other pins. */
export function replacedThing(thing: Thing, id: string, parts: OutlineLookup): Thing | undefined {
  const placement = thing.source as Placement;
  const before = outlineOf(placement.componentId, parts)!, after = outlineOf(id, parts);
  if (after?.pins.length !== before.pins.length) return undefined;
  // In the old order, so that each terminal keeps its number.
  const pins = before.pins.flatMap((old) =>
    after.pins.find((pin) => pin.name === old.name && pinWidth(pin) === pinWidth(old)) ?? []
  );
  if (pins.length < before.pins.length) return undefined;
  const shapes = shapesOf({ width: after.width, height: after.height, pins });
  return { source: { ...placement, componentId: id }, shapes, nets: thing.nets };
}

/** By thing, for all the placements of some parts. `ids` has the new id for each old one. */
export function replacedThings(
  { things }: Plan,
  ids: ReadonlyMap<string, string>,
  parts: OutlineLookup,
): Map<number, Thing> | undefined {
  const replaced = new Map<number, Thing>();
  for (const [number, thing] of things.entries()) {
    const id = isPlacement(thing.source) ? ids.get(thing.source.componentId) : undefined;
    if (id === undefined) continue;
    const next = replacedThing(thing, id, parts);
    if (!next) return undefined;
    replaced.set(number, next);
  }
  return replaced;
}
