// What the rough placement weighs: how long nets would be, and how crowded things are.
import type { Size } from "../../game/model.ts";
import type { Grid } from "./grid.ts";
import { type Inventory, shapeOf, type Thing, UNCONNECTED } from "./inventory.ts";
import type { Spot } from "../shape.ts";

/** A split far from its pin is a wall, besides needing a long bus. */
const BUS_WEIGHT = 5;
/** A net with more terminals than this is measured by the rectangle round it. */
const LARGE_NET = 14;
const FAR = 1_000_000;
/** What two things pay for being on one spot. It falls to nothing at ELBOW_ROOM, which leaves room for wire. */
const CROWDING = 4, ELBOW_ROOM = 4;

/** Gives the length of a spanning tree through the cells that a net's terminals face, and on to the border. */
export function netMeasurer(
  inventory: Inventory,
  spots: Spot[],
  { width, height }: Size,
): (net: number) => number {
  const { things, nets } = inventory;
  const mostTerminals = things.flatMap((thing) => thing.nets).length;
  const xs = new Int32Array(mostTerminals),
    ys = new Int32Array(mostTerminals),
    gaps = new Int32Array(mostTerminals);
  return (net: number): number => {
    const { terminals, needsSlot } = nets[net], count = terminals.length;
    let toBorder = Infinity;
    for (let i = 0; i < count; i++) {
      const { thing, index } = terminals[i], { x, y, pose } = spots[thing];
      const end = shapeOf(inventory, thing, pose).ends[index];
      xs[i] = x + end.x;
      ys[i] = y + end.y;
      toBorder = Math.min(toBorder, xs[i] + 1, ys[i] + 1, width - xs[i], height - ys[i]);
    }
    const toPin = needsSlot ? toBorder * (nets[net].width === 8 ? BUS_WEIGHT : 1) : 0;
    if (count > LARGE_NET) return toPin + spread(xs, count) + spread(ys, count);
    return toPin + spanningLength(xs, ys, gaps, count);
  };
}

/**
 * Prim's method, in place. The points before `newest` are still outside the tree, and `gaps` has how far each is
 * from it. The nearest joins by changing places with the last of them.
 */
function spanningLength(xs: Int32Array, ys: Int32Array, gaps: Int32Array, count: number): number {
  let length = 0;
  for (let i = 0; i < count; i++) gaps[i] = FAR;
  for (let newest = count - 1; newest > 0; newest--) {
    let nearest = 0;
    for (let i = 0; i < newest; i++) {
      gaps[i] = Math.min(gaps[i], Math.abs(xs[i] - xs[newest]) + Math.abs(ys[i] - ys[newest]));
      if (gaps[i] < gaps[nearest]) nearest = i;
    }
    length += gaps[nearest];
    swap(xs, nearest, newest - 1);
    swap(ys, nearest, newest - 1);
    swap(gaps, nearest, newest - 1);
  }
  return length;
}

function swap(values: Int32Array, a: number, b: number): void {
  const held = values[a];
  values[a] = values[b];
  values[b] = held;
}

function spread(values: Int32Array, count: number): number {
  let least = Infinity, most = -Infinity;
  for (let i = 0; i < count; i++) {
    least = Math.min(least, values[i]);
    most = Math.max(most, values[i]);
  }
  return most - least;
}

/** Things push each other apart, the more the more wire they need. */
export class Crowding {
  readonly #pressure: Float32Array;
  readonly #weights: number[];

  constructor(readonly grid: Grid, things: Thing[]) {
    this.#pressure = new Float32Array(grid.size);
    this.#weights = things.map(({ nets, shapes: [{ width, height }] }) => {
      const terminals = nets.filter((net) => net !== UNCONNECTED).length;
      return Math.min(1, (terminals / 3) ** 2) / (width * height > 1 ? 2 : 1);
    });
  }

  add(thing: number, cells: number[], sign: 1 | -1): void {
    const { grid } = this;
    for (const cell of cells) {
      for (let y = grid.y[cell] - ELBOW_ROOM + 1; y < grid.y[cell] + ELBOW_ROOM; y++) {
        for (let x = grid.x[cell] - ELBOW_ROOM + 1; x < grid.x[cell] + ELBOW_ROOM; x++) {
          const other = grid.cellAt(x, y);
          if (grid.isOnBoard(x, y)) {
            this.#pressure[other] += sign * this.#weights[thing] * this.#push(cell, other);
          }
        }
      }
    }
  }

  /** What a move would cost, leaving out the thing's push on itself. */
  change(thing: number, from: number[], to: number[]): number {
    const weight = this.#weights[thing];
    let change = 0;
    for (let i = 0; i < to.length; i++) {
      change += this.#pressure[to[i]] - this.#pressure[from[i]];
      for (const cell of from) change -= weight * (this.#push(cell, to[i]) - this.#push(cell, from[i]));
    }
    return change * weight;
  }

  #push(from: number, to: number): number {
    const { x, y } = this.grid, distance = Math.sqrt((x[from] - x[to]) ** 2 + (y[from] - y[to]) ** 2);
    return CROWDING * Math.max(0, 1 - distance / ELBOW_ROOM);
  }
}
