import type { Random } from "../../lib/game/random.ts";
import type { Layout } from "./layout.ts";
import { randomMove } from "./moves.ts";

export interface Schedule {
  /** Moves drawn for each cell of the board, over the whole run. */
  sweeps: number;
  hot: number;
  cold: number;
  /** What a clash costs, at the start and at the end, before it has lasted. */
  fines: [start: number, end: number];
}

const MAX_FINE = 120, FEW = 12;
/** Sweeps between two adjustments of the fines. */
const PERIOD = 8;

/** Anneals until no clash is left, and says whether that came about. Work is counted in moves, so a seed repeats. */
export function anneal(
  layout: Layout,
  random: Random,
  { sweeps, hot, cold, fines }: Schedule,
  log?: (sweep: number) => void,
): boolean {
  const { grid } = layout;
  let clashing: number[] = [];
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const progress = sweep / sweeps, temperature = hot * (cold / hot) ** progress;
    const baseFine = Math.round(fines[0] + (fines[1] - fines[0]) * progress);
    clashing = [];
    for (let cell = 0; cell < grid.size; cell++) {
      const clashes = grid.clashesIn(cell);
      if (clashes) clashing.push(cell);
      if (sweep % PERIOD) continue;
      const fine = grid.fine[cell] + (clashes && grid.clashes <= FEW ? 1 : random.below(8) ? 0 : -1);
      grid.setFine(cell, Math.max(baseFine, Math.min(MAX_FINE, fine)));
    }
    log?.(sweep);
    for (let draw = 0; draw < grid.size; draw++) {
      if (grid.clashes === 0) return true;
      const near = clashing.length && random.below(3) === 0 ? random.pick(clashing) : random.below(grid.size);
      const move = randomMove(layout, random, near);
      const slack = Math.floor(-temperature * Math.log(1 - random.below(1e6) / 1e6));
      if (move) layout.attempt(move.things, move.to, move.ripped, slack, random.below(60));
    }
  }
  return grid.clashes === 0;
}
