// Lays a board out again, as small as a fixed amount of work allows. Several starts are each shrunk for a while: the
// board as it is, and some fresh floorplans. The better ones go on for longer.
import { area, type Design, type PartLookup } from "../game/model.ts";
import type { Work } from "../game/verify/report.ts";
import { wire } from "../game/wiring.ts";
import { drawBoard } from "./drawing.ts";
import { Effort, type Pausing } from "./effort.ts";
import { type Floorplan, floorplan } from "./floorplan.ts";
import { Mender } from "./mender.ts";
import type { Arrangement } from "./plan.ts";
import { type Board, readBoard, replacedThings } from "./reading.ts";
import { type Score, Shrinker } from "./shrinker.ts";
import { withoutIdleLines } from "./seam.ts";
import { refitted } from "./stretching.ts";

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

/** A board that is to be placed counts as larger by this share for each breadth that it is longer than LONGEST. */
const LONGEST = 2, AWKWARDNESS = 0.1, MOST_AWKWARD = 0.5;
const MOST_WORK = 45_000_000;
/** The shares of the work for the board as it is, for making floorplans, and for a first look at those. */
const SHARES = { own: 0.2, planning: 0.3, trying: 0.3 };
const FLOORPLANS = 12, WIRE_WEIGHTS = [1.5, 3, 0.75];
/** With more things than this, there isn't the work for a good floorplan. */
const MOST_THINGS_PLANNED = 48;
/** How many starts go on in each round after the first look. */
const ROUNDS = [4, 2, 1];
/** How many cuts in a row may fail in a first look, and in all. */
const FIRST_FAILURES = 3, LAST_FAILURES = 120;
/** To draw a board takes long, so there is this much other work for each cell of it before the next is drawn. */
const WORK_PER_CELL_SHOWN = 20;

/** The smallest legal layout found, which may be no smaller than the design. A malformed board has none. */
export function* compact(job: Compacting): Work<Design | undefined, CompactProgress> {
  const board = boardOf(job);
  if (!board) return undefined;
  const race = new Race(board, scoring(job));
  let shown: Arrangement | undefined, design: Design | undefined, nextShowing = 0;
  const show = (): void => {
    const best = race.leaders()[0]?.best;
    if (!best || best === shown || Math.max(best.width, best.height) > job.maxSide) return;
    shown = best;
    design = { ...job.design, ...drawBoard(board.plan, best) };
    nextShowing = race.effort.work + WORK_PER_CELL_SHOWN * Object.keys(design.cells).length;
  };
  for (const _ of race.run()) {
    if (race.effort.work >= nextShowing) show();
    yield { done: Math.min(1, race.effort.work / race.budget), design };
  }
  show();
  return design;
}

function boardOf({ design, parts, replacements }: Compacting): Board | undefined {
  const wiring = wire(design, parts);
  if (wiring.problems.length) return undefined;
  const board = readBoard(design, wiring, false), replaced = replacedThings(board.plan, replacements, parts);
  return replaced && refitted(board, replaced);
}

/** The area, and more for an awkward shape. A board past the limit counts at least double. */
export function scoring({ maxSide, isTop }: Pick<Compacting, "maxSide" | "isTop">): Score {
  return (size) => {
    const long = Math.max(size.width, size.height), short = Math.min(size.width, size.height);
    const awkward = isTop ? 0 : Math.max(0, long / short - LONGEST) * AWKWARDNESS;
    const excess = Math.max(0, size.width - maxSide) + Math.max(0, size.height - maxSide);
    return area(size) * (1 + Math.min(awkward, MOST_AWKWARD) + (excess ? 1 + excess / 8 : 0));
  };
}

export class Race {
  readonly effort: Effort;
  readonly budget: number;
  readonly #mender: Mender;
  readonly #shrinkers: Shrinker[] = [];

  constructor(readonly board: Board, readonly score: Score, seed = 1) {
    this.effort = new Effort(seed);
    this.#mender = new Mender(this.effort);
    // A few things can lie in only a few ways.
    const count = board.plan.things.length;
    this.budget = Math.min(MOST_WORK, 300_000 * (1 + count * count) + 200 * area(board.arrangement));
  }

  /** The best first. */
  leaders(): Shrinker[] {
    const rank = ({ best }: Shrinker): number => best ? this.score(best) : Number.MAX_VALUE;
    return this.#shrinkers.toSorted((a, b) => rank(a) - rank(b));
  }

  *run(): Pausing<void> {
    const { effort, budget } = this;
    yield* this.#enter(withoutIdleLines(this.board), budget * SHARES.own);
    const floorplans = yield* this.#floorplans(), share = budget * SHARES.trying, end = effort.work + share;
    for (const { arrangement } of floorplans) {
      if (effort.work < end) yield* this.#enter(arrangement, share / 3);
    }
    for (const [round, count] of ROUNDS.entries()) {
      const leaders = this.leaders().slice(0, count);
      const share = (budget - effort.work) / (ROUNDS.length - round) / leaders.length;
      for (const shrinker of leaders) yield* shrinker.run(effort.work + share, LAST_FAILURES);
    }
  }

  *#enter(start: Arrangement, work: number): Pausing<void> {
    const shrinker = new Shrinker(this.board.plan, start, this.#mender, this.score);
    this.#shrinkers.push(shrinker);
    yield* shrinker.run(this.effort.work + work, FIRST_FAILURES);
  }

  /** The most promising first. */
  *#floorplans(): Pausing<Floorplan[]> {
    const { board: { plan }, score } = this, floorplans: Floorplan[] = [];
    if (plan.things.length === 0 || plan.things.length > MOST_THINGS_PLANNED) return [];
    for (let i = 0; i < FLOORPLANS; i++) {
      const taste = {
        score,
        wireWeight: WIRE_WEIGHTS[i % WIRE_WEIGHTS.length],
        keepsSlicesInRank: i % 2 === 0,
      };
      floorplans.push(yield* floorplan(plan, taste, this.effort, this.budget * SHARES.planning / FLOORPLANS));
    }
    const promise = ({ size, wireLength }: Floorplan): number => score(size) + WIRE_WEIGHTS[0] * wireLength;
    return floorplans.sort((a, b) => promise(a) - promise(b));
  }
}
