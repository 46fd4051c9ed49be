// Simulated annealing that keeps every net routed, and lets wires clash for a fine. The fine of a cell rises while a
// clash lasts there, which pushes out whichever net can most cheaply go elsewhere.
import type { Random } from "../../game/random.ts";
import type { Layout } from "./layout.ts";
import { temperatureAt } from "./metropolis.ts";
import { Mover } from "./moves.ts";

export interface Schedule {
  /** Moves drawn for each cell of the board, over the whole run. */
  sweeps: number;
  hot: number;
  cold: number;
}

/** What a clash costs before it has lasted. */
export const FINE = 200;
/** At each sweep, a cell's fine rises by so much for each clash, and loses this share of what it has risen by. */
const RISE = 3, FALL = 0.002;
/** One move in so many is made near a clash. */
const FOCUS = 3;

/** Anneals until no clash is left, and says whether that came about. Work is counted in moves, so a seed repeats. */
export function anneal(
  layout: Layout,
  random: Random,
  { sweeps, hot, cold }: Schedule,
): boolean {
  const { grid } = layout, mover = new Mover(layout, random), risen = new Float64Array(grid.size);
  for (let sweep = 0; sweep < sweeps && grid.clashes; sweep++) {
    const temperature = temperatureAt(sweep / sweeps, hot, cold), clashing: number[] = [];
    for (let cell = 0; cell < grid.size; cell++) {
      const clashes = grid.clashesIn(cell);
      if (clashes) clashing.push(cell);
      risen[cell] += RISE * clashes - FALL * risen[cell];
      grid.setFine(cell, FINE + Math.round(risen[cell]));
    }
    for (let draw = 0; draw < grid.size && grid.clashes; draw++) {
      const isFocused = random.below(FOCUS) === 0;
      mover.tryNear(isFocused ? random.pick(clashing) : random.below(grid.size), temperature);
    }
  }
  return grid.clashes === 0;
}
