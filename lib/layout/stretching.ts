// Adds rows and columns to an arrangement, and makes room in it for other parts. Wire may be left in pieces.
import { fitsOnBoard, overlaps, type Point } from "../game/model.ts";
import { EAST, hasLink, NORTH, SOUTH, WEST } from "./direction.ts";
import { STRAIGHT_ACROSS, STRAIGHT_DOWN } from "./floor.ts";
import {
  type Arrangement,
  cellAt,
  cellOfStretch,
  pointOf,
  rectOf,
  sidesOfStretch,
  stretchOf,
  type Thing,
} from "./plan.ts";
import type { Board } from "./reading.ts";
import type { Spot } from "./shape.ts";

export type Axis = "x" | "y";

/** With new columns (or rows) before the one at `line`. A thing that lies across the line stays where it is. */
export function withLines(before: Arrangement, axis: Axis, line: number, count: number): Arrangement {
  if (count <= 0) return before;
  const isColumn = axis === "x";
  const size = {
    width: before.width + (isColumn ? count : 0),
    height: before.height + (isColumn ? 0 : count),
  };
  const moved = <T extends Point>(at: T): T => at[axis] < line ? at : { ...at, [axis]: at[axis] + count };
  const wires = before.wires.map((wire) => {
    const stretches: number[] = [], bridged = new Set<number>();
    for (const stretch of wire) {
      const was = pointOf(before, cellOfStretch(stretch)),
        { x, y } = moved(was),
        sides = sidesOfStretch(stretch);
      stretches.push(stretchOf(cellAt(size, x, y), sides));
      const goesOn = was[axis] === line - 1 && hasLink(sides, isColumn ? EAST : SOUTH);
      const goesBack = was[axis] === line && hasLink(sides, isColumn ? WEST : NORTH);
      if (goesOn || goesBack) bridged.add(isColumn ? y : x);
    }
    for (const place of bridged) {
      for (let i = line; i < line + count; i++) {
        if (isColumn) stretches.push(stretchOf(cellAt(size, i, place), STRAIGHT_ACROSS));
        else stretches.push(stretchOf(cellAt(size, place, i), STRAIGHT_DOWN));
      }
    }
    return stretches;
  });
  return { ...size, spots: before.spots.map(moved), wires, looseEnds: before.looseEnds.map(moved) };
}

/** In cells of wire, by which the ways that a new part can lie are ranked. */
const OTHER_SIDE = 4, OVERHANG = 100;

/** Puts other things in the place of some, with their terminals near the old ones. The board grows if it must. */
export function refitted({ plan, arrangement }: Board, replacements: ReadonlyMap<number, Thing>): Board {
  const things = [...plan.things];
  for (const [thing, next] of replacements) {
    const old = things[thing], { spots } = arrangement, choices = spotsInPlaceOf(old, spots[thing], next);
    const others = things.map((other, i) => rectOf(other, spots[i])).filter((_, i) => i !== thing);
    let spot = choices.find((choice) => {
      const rect = rectOf(next, choice);
      return fitsOnBoard(arrangement, rect) && !others.some((other) => overlaps(rect, other));
    });
    if (!spot) {
      const { x, y, width, height } = rectOf(old, spots[thing]), shape = next.shapes[choices[0].pose];
      arrangement = withLines(arrangement, "x", x + width, shape.width - width);
      arrangement = withLines(arrangement, "y", y + height, shape.height - height);
      spot = { x, y, pose: choices[0].pose };
    }
    things[thing] = next;
    arrangement = { ...arrangement, spots: arrangement.spots.with(thing, spot) };
  }
  return { plan: { ...plan, things }, arrangement };
}

/** Any way round, in the middle or a corner of the old footprint, the best first. */
function spotsInPlaceOf(old: Thing, at: Spot, next: Thing): Spot[] {
  const was = old.shapes[at.pose];
  const ranked = [...new Set([at.pose, ...next.shapes.keys()])].flatMap((pose) => {
    const { width, height, ends } = next.shapes[pose], across = was.width - width, down = was.height - height;
    const overhang = Math.max(0, -across) + Math.max(0, -down);
    return [[across >> 1, down >> 1], [0, 0], [across, 0], [0, down], [across, down]].map(([x, y]) => {
      const cost = ends.reduce((sum, end, i) => {
        const former = was.ends[i],
          distance = Math.abs(x + end.x - former.x) + Math.abs(y + end.y - former.y);
        return sum + distance + (end.direction === former.direction ? 0 : OTHER_SIDE);
      }, OVERHANG * overhang);
      return { spot: { x: at.x + x, y: at.y + y, pose }, cost };
    });
  });
  return ranked.sort((a, b) => a.cost - b.cost).map(({ spot }) => spot);
}
