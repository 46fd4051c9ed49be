// What the rough placement weighs: how long nets would be, and how crowded things are.
import type { Size } from "../../lib/game/model.ts";
import type { Grid } from "./grid.ts";
import { shapeOf } from "./layout.ts";
import { CONSTANT, type Problem, type Spot, type Thing } from "./problem.ts";

/** A split far from its pin is a wall, besides needing a long bus. */
const BUS_WEIGHT = 5;
/** A net with more terminals than this is measured by the rectangle round it. */
const LARGE_NET = 14;
/** What two things pay for being on one spot. It falls to nothing at ELBOW_ROOM, which leaves room for wire. */
const CROWDING = 4, ELBOW_ROOM = 4;

/** Gives the length of a spanning tree through the cells that a net's terminals face, and on to the border. */
export function netMeasurer(
  problem: Problem,
  spots: Spot[],
  { width, height }: Size,
): (net: number) => number {
  const { things, nets } = problem;
  const xs = new Int32Array(things.flatMap((thing) => thing.nets).length), ys = xs.slice(), gaps = xs.slice();
  return (net: number): number => {
    let count = 0, toBorder = Infinity;
    for (const { thing, index } of nets[net].terminals) {
      const { x, y, pose } = spots[thing], end = shapeOf(problem, thing, pose).ends[index];
      const ex = xs[count] = x + end.x, ey = ys[count] = y + end.y;
      toBorder = Math.min(toBorder, ex + 1, ey + 1, width - ex, height - ey);
      gaps[count++] = 1e6;
    }
    let length = nets[net].needsSlot ? toBorder * (nets[net].width === 8 ? BUS_WEIGHT : 1) : 0;
    if (count > LARGE_NET) return length + spread(xs, count) + spread(ys, count);
    for (let left = count - 1; left > 0; left--) {
      let nearest = 0;
      for (let i = 0; i < left; i++) {
        gaps[i] = Math.min(gaps[i], Math.abs(xs[i] - xs[left]) + Math.abs(ys[i] - ys[left]));
        if (gaps[i] < gaps[nearest]) nearest = i;
      }
      length += gaps[nearest];
      const x = xs[nearest], y = ys[nearest];
      xs[nearest] = xs[left - 1], ys[nearest] = ys[left - 1], gaps[nearest] = gaps[left - 1];
      xs[left - 1] = x, ys[left - 1] = y;
    }
    return length;
  };
}

function spread(values: Int32Array, count: number): number {
  let least = Infinity, most = -Infinity;
  for (let i = 0; i < count; i++) least = Math.min(least, values[i]), most = Math.max(most, values[i]);
  return most - least;
}

/** Things push each other apart, the more the more wire they need. */
export class Crowding {
  readonly #pressure: Float32Array;
  readonly #weights: number[];

  constructor(readonly grid: Grid, things: Thing[]) {
    this.#pressure = new Float32Array(grid.size);
    this.#weights = things.map(({ nets, shapes: [{ width, height }] }) => {
      const terminals = nets.filter((net) => net >= CONSTANT).length;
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
