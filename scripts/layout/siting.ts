import type { Random } from "../../lib/game/random.ts";
import { ACROSS, AXIS_RENT, CELL_RENT, DOWN, WHOLE } from "./grid.ts";
import { isPair, type Layout } from "./layout.ts";
import { CONSTANT, type Spot, UNCONNECTED } from "./problem.ts";
import { UNREACHED } from "./search.ts";

/** How far from the given cell a site is looked for. */
const REACH = 3;
/** The parts of a fine that it is expected to cost to push aside a wire, and a relay. */
const OVER_WIRE = 0.35, OVER_RELAY = 0.4;
const RENT = CELL_RENT + 2 * AXIS_RENT;
/** Added to costs, this makes the least of them a draw from the Boltzmann distribution (Gumbel noise). */
const NOISE = Float32Array.from(
  { length: 1024 },
  (_, i) => Math.log(-Math.log((i * 389 % 1024 + 0.5) / 1024)),
);
/** How far a path may stray from the nearest that any has come. */
const BEAM = 6;
/** The choice of a spot is cooler than the layout, so that fewer moves are tried in vain. */
const NOISINESS = 0.7;

/** Finds a good spot for a lifted thing of one cell, by pricing the wire from each of its nets to every cell nearby. */
export class Siting {
  /** For each terminal, what `Search.arrivals` holds for its net. */
  readonly #costs: Int16Array[];
  #west = 0;
  #north = 0;
  #east = 0;
  #south = 0;

  constructor(readonly layout: Layout, readonly random: Random) {
    this.#costs = Array.from({ length: 4 }, () => new Int16Array(layout.grid.size * 4));
  }

  /** A cheap spot is likelier, by `temperature`. The spot may have another small thing on it if `mayEvict`. */
  choose(
    thing: number,
    near: number,
    limit: number,
    temperature: number,
    mayEvict: boolean,
    barred?: Spot,
  ): Spot | undefined {
    const { grid, problem, occupant } = this.layout,
      { nets, shapes } = problem.things[thing],
      costs = this.#costs;
    const west = this.#west = Math.max(0, grid.x[near] - REACH);
    const north = this.#north = Math.max(0, grid.y[near] - REACH);
    const east = this.#east = Math.min(grid.width - 1, grid.x[near] + REACH);
    const south = this.#south = Math.min(grid.height - 1, grid.y[near] + REACH);
    const budget = Math.min(limit - grid.cost - RENT, UNREACHED - 1);
    for (let i = 0, left = budget; i < nets.length; i++) {
      left -= this.#price(nets[i], costs[i], left);
      if (left < 0) return undefined;
    }

    let least = Infinity, bestCell = -1, bestPose = 0, draw = this.random.below(NOISE.length);
    const stride = this.random.below(NOISE.length) | 1, noise = temperature * NOISINESS;
    for (let y = north; y <= south; y++) {
      for (let x = west; x <= east; x++) {
        const cell = grid.cellAt(x, y), other = occupant[cell];
        if (other >= 0 && !(mayEvict && problem.things[other].isSmall)) continue;
        const floor = Math.max(0, grid.price[cell * 4 + WHOLE] - RENT) * (other < 0 ? OVER_WIRE : OVER_RELAY);
        let bound = floor;
        for (let i = 0; i < nets.length; i++) {
          const ways = costs[i], at = cell * 4;
          bound += Math.min(ways[at], ways[at + 1], ways[at + 2], ways[at + 3]);
        }
        if (bound > budget || bound - 4 * noise > least) continue;
        for (let pose = 0; pose < shapes.length; pose++) {
          const { ends } = shapes[pose];
          let cost = floor;
          for (let i = 0; i < nets.length; i++) cost += costs[i][cell * 4 + (ends[i].way ^ 2)];
          if (cost > budget) continue;
          cost += noise * NOISE[(draw += stride) & NOISE.length - 1];
          if (cost >= least || (barred && barred.x === x && barred.y === y && barred.pose === pose)) continue;
          least = cost, bestCell = cell, bestPose = pose;
        }
      }
    }
    return bestCell < 0 ? undefined : { x: grid.x[bestCell], y: grid.y[bestCell], pose: bestPose };
  }

  /** Fills in what a terminal on a net would cost, by cell and by the way its wire comes in. Returns the least. */
  #price(net: number, costs: Int16Array, budget: number): number {
    const { grid } = this.layout;
    const west = this.#west, north = this.#north, east = this.#east, south = this.#south;
    const isReached = net > CONSTANT && this.#flood(net, costs, budget);
    let least = UNREACHED;
    for (let y = north; y <= south; y++) {
      for (let at = grid.cellAt(west, y) * 4, end = grid.cellAt(east, y) * 4 + 4; at < end; at++) {
        if (!isReached) costs[at] = this.#priceAlone(net, at >> 2, at & 3);
        if (costs[at] < least) least = costs[at];
      }
    }
    return least;
  }

  /** For a terminal with no wire to reach, only the cell that it faces counts. */
  #priceAlone(net: number, cell: number, way: number): number {
    const { grid, constants } = this.layout, faced = cell - grid.step[way];
    if (net === UNCONNECTED) return 0;
    if (grid.isRing[faced]) return UNREACHED;
    if (net === CONSTANT) return constants[faced] ? 0 : grid.price[faced * 4 + WHOLE];
    return grid.price[faced * 4 + (way & 1 ? ACROSS : DOWN)];
  }

  /** Returns false if nothing else of the net is on the board. */
  #flood(net: number, costs: Int16Array, budget: number): boolean {
    const { layout } = this, { grid, wires, search } = layout, own = layout.problem.nets[net];
    const west = this.#west, north = this.#north, east = this.#east, south = this.#south;
    for (let y = north; y <= south; y++) {
      for (let at = grid.cellAt(west, y) * 4, end = grid.cellAt(east, y) * 4 + 4; at < end; at++) {
        costs[at] = UNREACHED;
      }
    }
    const unused = search.arrivals;
    search.begin(net, budget);
    search.aimAt(west, north, east, south);
    search.beam = BEAM;
    if (isPair(own)) {
      const [first, second] = own.terminals;
      const facing = Math.max(
        layout.facing(first.thing, first.index),
        layout.facing(second.thing, second.index),
      );
      if (facing < 0) return false;
      search.arrivals = costs;
      search.enter(facing >> 2, facing & 3, 0, -1);
    } else if (wires.lengths[net]) {
      search.arrivals = costs;
      const from = net * grid.size, to = from + wires.lengths[net];
      for (let i = from; i < to; i++) search.markSource(wires.cells[i]);
      for (let i = from; i < to; i++) search.leave(wires.cells[i]);
    } else if (own.needsSlot && own.terminals.length === 1) {
      search.arrivals = costs;
      const fromRing = (x: number, y: number, way: number): void =>
        search.enter(grid.cellAt(x, y), way, RENT - AXIS_RENT, -1);
      for (let x = west; x <= east; x++) fromRing(x, 0, 2), fromRing(x, grid.height - 1, 0);
      for (let y = north; y <= south; y++) fromRing(0, y, 1), fromRing(grid.width - 1, y, 3);
    } else return false;
    search.run();
    search.arrivals = unused;
    return true;
  }
}
