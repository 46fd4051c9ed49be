// Lays a board out again, as small as a fixed amount of work allows. Several starts are each shrunk for a while: the
// board as it is, and some fresh floorplans. The better ones go on for longer.
import { area, type Design, type PartLookup, type Size } from "../game/model.ts";
import type { Work } from "../game/verify/report.ts";
import { wire } from "../game/wiring.ts";
import { drawBoard } from "./drawing.ts";
import { Effort, type Pausing } from "./effort.ts";
import { floorplan } from "./floorplan.ts";
import { Mender } from "./mender.ts";
import type { Arrangement, Thing } from "./plan.ts";
import { type Board, readBoard, replacedThing } from "./reading.ts";
import { Shrinker } from "./shrinker.ts";
import { refitted } from "./stretching.ts";
import { TUNING } from "./tuning.ts";

export interface Compacting {
  design: Design;
  parts: PartLookup;
  /** old part id → the id of the part to put in its place; same pin names, any size, even larger */
  replacements: ReadonlyMap<string, string>;
  maxSide: number;
  /** false if the result will be placed on another board, where an awkward shape costs */
  isTop: boolean;
}

export interface CompactProgress {
  /** 0 to 1 */
  done: number;
  /** the smallest legal board so far, a new object only when it has changed; the player watches these */
  design?: Design;
}

/** A board that is to be placed counts as larger by this share for each time that it is longer than LONGEST times its breadth. */
const LONGEST = 2.5, AWKWARDNESS = 0.1;
/** With more things than this, there isn't the work for a good floorplan. */
const MOST_THINGS_PLANNED = 120;
const WIRE_WEIGHTS = [1, 2, 0.5];

/** The smallest legal layout found, which may be no smaller than the design. A malformed board has none. */
export function* compact(job: Compacting): Work<Design | undefined, CompactProgress> {
  const board = boardOf(job);
  if (!board) return undefined;
  const effort = new Effort(TUNING.seed), score = scoring(job), shrinkers: Shrinker[] = [];
  let shown: Arrangement | undefined, design: Design | undefined;
  const show = (): Design | undefined => {
    for (const { best } of shrinkers) {
      if (!best || Math.max(best.width, best.height) > job.maxSide) continue;
      if (shown && score(best) >= score(shown)) continue;
      shown = best;
      design = { ...job.design, ...drawBoard(board.plan, best) };
    }
    return design;
  };
  for (const _ of race(board, score, effort, shrinkers)) {
    yield { done: Math.min(1, effort.work / TUNING.work), design: show() };
  }
  return show();
}

function boardOf({ design, parts, replacements }: Compacting): Board | undefined {
  const wiring = wire(design, parts);
  if (wiring.problems.length) return undefined;
  const board = readBoard(design, wiring, false), replaced = new Map<number, Thing>();
  for (const [thing, { componentId }] of design.placements.entries()) {
    const id = replacements.get(componentId);
    if (id === undefined) continue;
    const next = replacedThing(board.plan.things[thing], id, parts);
    if (!next) return undefined;
    replaced.set(thing, next);
  }
  return refitted(board, replaced);
}

function scoring({ maxSide, isTop }: Compacting): (size: Size) => number {
  return (size) => {
    const long = Math.max(size.width, size.height), short = Math.min(size.width, size.height);
    const awkward = isTop ? 0 : Math.max(0, long / short - LONGEST) * AWKWARDNESS;
    const excess = Math.max(0, size.width - maxSide) + Math.max(0, size.height - maxSide);
    return area(size) * (1 + Math.min(awkward, 0.5) + (excess ? 1 + excess / 8 : 0));
  };
}

/** `shrinkers` is filled as it goes, for the caller to watch. */
function* race(
  { plan, arrangement }: Board,
  score: (size: Size) => number,
  effort: Effort,
  shrinkers: Shrinker[],
): Pausing<void> {
  const mender = new Mender(effort), count = plan.things.length;
  const plans = count > 1 && count <= MOST_THINGS_PLANNED ? TUNING.starts : 0;
  const rank = ({ best }: Shrinker): number => best ? score(best) : Number.MAX_VALUE;
  const work = Math.min(TUNING.work, 300_000 * (1 + count * count));
  function* enter(start: Arrangement, share: number): Pausing<void> {
    const shrinker = new Shrinker(plan, start, mender, score);
    shrinkers.push(shrinker);
    yield* shrinker.run(effort.work + share, TUNING.firstFailures);
  }
  yield* enter(arrangement, work / 5);
  while (
    plans && effort.work < work * (TUNING.planShare + TUNING.firstShare) && shrinkers.length < 4 * plans
  ) {
    const wireWeight = TUNING.weight * WIRE_WEIGHTS[shrinkers.length % WIRE_WEIGHTS.length];
    const taste = { score, wireWeight, terminalsPerLine: TUNING.perLine };
    yield* enter(
      yield* floorplan(plan, taste, effort, work * TUNING.planShare / plans),
      2 * work * TUNING.firstShare / plans,
    );
  }
  const rounds = [4, 2, 1];
  for (const [round, kept] of rounds.entries()) {
    const leaders = shrinkers.toSorted((a, b) => rank(a) - rank(b)).slice(0, kept);
    const share = (work - effort.work) / (rounds.length - round) / leaders.length;
    for (const shrinker of leaders) yield* shrinker.run(effort.work + share, TUNING.lastFailures);
  }
}
