// A seam is one cell from each row (or column), never in a thing. Taking it out makes the board one narrower. The
// cheapest is found row by row: between two rows it may run sideways for any distance, which shears the wires there.
import type { Size } from "../game/model.ts";
import { clamp } from "../game/points.ts";
import { EAST, hasLink, NORTH, SOUTH, WEST } from "./direction.ts";
import { type Floor, NOBODY, STRAIGHT_ACROSS, STRAIGHT_DOWN } from "./floor.ts";
import {
  type Arrangement,
  cellAt,
  cellOfStretch,
  columnOf,
  rectOf,
  rowOf,
  sidesOfStretch,
  stretchOf,
} from "./plan.ts";
import type { Board } from "./reading.ts";
import type { Axis } from "./stretching.ts";

export interface Seam {
  /** "x" takes out a column. */
  axis: Axis;
  /** For each row, the column that goes; or for each column, the row. */
  places: Int32Array;
  cells: number[];
  cost: number;
}

/** In place of the new column or row of a cell that is taken out. */
const GONE = -2;
const NEVER = 1 << 28;
/** For taking out wire that runs along the seam, a bend or branch, and the only cell in front of a terminal. */
const ALONG = 4, BEND = 6, BLOCKING = 50;
/** For shearing a wire, and two things that touch. */
const SHEARED_WIRE = 6, SHEARED_TOUCH = 12;

/** What it costs to take out each cell, and to pass between it and its neighbour in the row before. */
function costsOf(floor: Floor, axis: Axis): { removal: Int32Array; shear: Int32Array } {
  const { occupant, isRing, step } = floor, isColumn = axis === "x";
  const removal = new Int32Array(floor.size), shear = new Int32Array(floor.size);
  const [through, along] = isColumn ? [STRAIGHT_ACROSS, STRAIGHT_DOWN] : [STRAIGHT_DOWN, STRAIGHT_ACROSS];
  const [back, ahead] = isColumn ? [NORTH, SOUTH] : [WEST, EAST], beside = isColumn ? 1 : floor.stride;
  const isWall = (cell: number): boolean => occupant[cell] !== NOBODY || isRing[cell] === 1;
  for (const wire of floor.wires) {
    for (const stretch of wire) {
      const cell = cellOfStretch(stretch), sides = sidesOfStretch(stretch);
      if (isRing[cell] || sides === through) continue;
      if (sides === along) removal[cell] += ALONG;
      else {removal[cell] += sides & through && isWall(cell - beside) && isWall(cell + beside)
          ? BLOCKING
          : BEND;}
      if (hasLink(sides, back)) shear[cell] = SHEARED_WIRE;
      if (hasLink(sides, ahead)) shear[cell + step[ahead]] = SHEARED_WIRE;
    }
  }
  floor.plan.things.forEach(({ nets }, thing) => {
    const { x, y } = floor.spots[thing], { width, height, ends } = floor.shapeOf(thing);
    for (let row = y; row < y + height; row++) {
      const first = cellAt(floor, x, row), end = first + width;
      removal.fill(NEVER, first, end);
      if (!isColumn) shear.fill(NEVER, first + 1, end);
      else if (row > y) shear.fill(NEVER, first, end);
    }
    ends.forEach(({ direction }, index) => {
      const front = floor.frontOf(thing, index);
      if (direction === ahead && occupant[front] !== NOBODY && floor.wires[nets[index]].length === 0) {
        shear[front] = SHEARED_TOUCH;
      }
    });
  });
  return { removal, shear };
}

/** `penalties`, by cell, are added to the costs. There is no seam where things reach from one side to the other. */
export function cheapestSeam(floor: Floor, axis: Axis, penalties: Int32Array): Seam | undefined {
  const { removal, shear } = costsOf(floor, axis), isColumn = axis === "x";
  const [breadth, length] = isColumn ? [floor.width, floor.height] : [floor.height, floor.width];
  const [beside, onward] = isColumn ? [1, floor.stride] : [floor.stride, 1], origin = cellAt(floor, 0, 0);
  if (breadth === 1) return undefined;
  const costs = new Int32Array(breadth), cameFrom = new Int16Array(breadth * length);
  for (let line = 0; line < length; line++) {
    const first = origin + line * onward, from = line * breadth;
    for (let i = 0; i < breadth; i++) cameFrom[from + i] = i;
    for (let i = 1; i < breadth; i++) {
      const cost = costs[i - 1] + shear[first + i * beside];
      if (cost >= costs[i]) continue;
      costs[i] = cost;
      cameFrom[from + i] = cameFrom[from + i - 1];
    }
    for (let i = breadth - 2; i >= 0; i--) {
      const cost = costs[i + 1] + shear[first + i * beside];
      if (cost >= costs[i]) continue;
      costs[i] = cost;
      cameFrom[from + i] = cameFrom[from + i + 1];
    }
    for (let i = 0, cell = first; i < breadth; i++, cell += beside) {
      costs[i] = Math.min(NEVER, costs[i] + removal[cell] + penalties[cell]);
    }
  }
  const cost = Math.min(...costs), places = new Int32Array(length), cells: number[] = [];
  if (cost >= NEVER) return undefined;
  for (let line = length - 1, place = costs.indexOf(cost); line >= 0; line--) {
    places[line] = place;
    cells.push(origin + line * onward + place * beside);
    place = cameFrom[line * breadth + place];
  }
  return { axis, places, cells, cost };
}

/** Wire may be left in pieces. */
export function withoutSeam(before: Arrangement, { axis, places }: Seam): Arrangement {
  const placeIn = (line: number): number => places[clamp(line, 0, places.length - 1)];
  const closeUp = (at: number, line: number): number =>
    at === placeIn(line) ? GONE : at > placeIn(line) ? at - 1 : at;
  const { width, height } = before;
  return axis === "x"
    ? closedUp(before, { width: width - 1, height }, closeUp, (y) => y)
    : closedUp(before, { width, height: height - 1 }, (x) => x, closeUp);
}

/** Takes out, all at once, the rows and columns that hold nothing but wire straight across them, save one of each run. */
export function withoutIdleLines({ plan, arrangement }: Board): Arrangement {
  const { width, height, spots, wires } = arrangement;
  // These count from the ring, which stays.
  const busyColumns = new Uint8Array(width + 2), busyRows = new Uint8Array(height + 2);
  busyColumns[0] =
    busyRows[0] =
    busyColumns[width + 1] =
    busyRows[height + 1] =
      1;
  plan.things.forEach((thing, i) => {
    const rect = rectOf(thing, spots[i]);
    busyColumns.fill(1, rect.x + 1, rect.x + 1 + rect.width);
    busyRows.fill(1, rect.y + 1, rect.y + 1 + rect.height);
  });
  for (const stretch of wires.flat()) {
    const cell = cellOfStretch(stretch), sides = sidesOfStretch(stretch);
    if (sides !== STRAIGHT_ACROSS) busyColumns[columnOf(arrangement, cell) + 1] = 1;
    if (sides !== STRAIGHT_DOWN) busyRows[rowOf(arrangement, cell) + 1] = 1;
  }
  const [columns, rows] = [busyColumns, busyRows].map((busy) => {
    let next = -1;
    return Array.from(busy, (isBusy, i) => isBusy || busy[i - 1] ? next++ : GONE);
  });
  const size = { width: columns[width + 1], height: rows[height + 1] };
  return closedUp(arrangement, size, (x) => columns[x + 1], (y) => rows[y + 1]);
}

/** A cell's new column from its column and row, or its new row from its row and column. */
type Closing = (place: number, line: number) => number;

function closedUp(before: Arrangement, size: Size, newColumn: Closing, newRow: Closing): Arrangement {
  const spots = before.spots.map(({ x, y, pose }) => ({ x: newColumn(x, y), y: newRow(y, x), pose }));
  const wires = before.wires.map((wire) => {
    const stretches: number[] = [];
    for (const stretch of wire) {
      const column = columnOf(before, cellOfStretch(stretch)), row = rowOf(before, cellOfStretch(stretch));
      const x = newColumn(column, row), y = newRow(row, column);
      if (x !== GONE && y !== GONE) stretches.push(stretchOf(cellAt(size, x, y), sidesOfStretch(stretch)));
    }
    return stretches;
  });
  return { ...size, spots, wires, looseEnds: [] };
}
