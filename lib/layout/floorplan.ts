// Fresh floorplans, by annealing a sequence pair: two orders of the things, where one that comes first in both lies to
// the west, and one that comes first only in the second lies to the north. Nothing is routed. Each side of a thing gets
// a margin for its terminals, and a net is taken to be as long as half the way round the box that holds its ends.
import type { Size } from "../game/model.ts";
import { DIRECTION_COUNT, EAST, NORTH, SOUTH, WEST } from "./direction.ts";
import type { Effort, Pausing } from "./effort.ts";
import { NO_WIRE } from "./floor.ts";
import { type Arrangement, isBare, type Plan } from "./plan.ts";

export interface Taste {
  /** What a board of some size costs. */
  score(size: Size): number;
  /** What a cell of wire costs. */
  wireWeight: number;
  /** How many terminals share a line of margin. */
  terminalsPerLine: number;
}

/** A thing in one pose, with its margins. */
interface Block extends Size {
  west: number;
  north: number;
}

const STAGES = 40, COOLING = 0.88;
/** The first temperature, as a share of the first cost. */
const HEAT = 0.03;
const POSES = 8;

export function* floorplan(plan: Plan, taste: Taste, effort: Effort, work: number): Pausing<Arrangement> {
  const pair = new SequencePair(plan, taste, effort), tries = Math.ceil(work / pair.workPerTry / STAGES);
  let cost = pair.pack(), temperature = cost * HEAT / Math.sqrt(plan.things.length / 8);
  for (let stage = 0; stage < STAGES; stage++, temperature *= COOLING) {
    for (let i = 0; i < tries; i++) {
      pair.change();
      const next = pair.pack();
      if (next <= cost + effort.tolerance(temperature)) cost = next;
      else pair.takeBack();
      effort.work += pair.workPerTry;
      if (effort.isPauseDue()) yield;
    }
  }
  return pair.arrangement();
}

class SequencePair {
  readonly workPerTry: number;
  readonly #count: number;
  /** The two orders and the poses, one after another, and a copy from before the last change. */
  readonly #state: Int32Array;
  readonly #former: Int32Array;
  readonly #first: Int32Array;
  readonly #second: Int32Array;
  readonly #poses: Int32Array;
  readonly #blocks: Block[][];
  /** The terminals of the nets that need wire, net after net: the thing, and by pose the place within its block. */
  readonly #endThings: Int32Array;
  readonly #endXs: Int32Array;
  readonly #endYs: Int32Array;
  readonly #nets: { lastEnd: number; pins: number }[] = [];
  readonly #rank: Int32Array;
  readonly #reach: Int32Array;
  readonly #x: Int32Array;
  readonly #y: Int32Array;
  readonly #size = { width: 0, height: 0 };

  constructor(readonly plan: Plan, readonly taste: Taste, readonly effort: Effort) {
    const count = this.#count = plan.things.length;
    this.#state = new Int32Array(3 * count).map((_, i) => i < 2 * count ? i % count : 0);
    this.#former = this.#state.slice();
    this.#first = effort.random.shuffle(this.#state.subarray(0, count));
    this.#second = effort.random.shuffle(this.#state.subarray(count, 2 * count));
    this.#poses = this.#state.subarray(2 * count);
    this.#blocks = plan.things.map((_, thing) => blocksOf(plan, thing, taste.terminalsPerLine));
    const things: number[] = [], xs: number[] = [], ys: number[] = [];
    for (const { terminals, pins } of plan.nets.filter((net) => !isBare(net) && net.terminals.length)) {
      for (const { thing, index } of terminals) {
        things.push(thing);
        plan.things[thing].shapes.forEach(({ ends }, pose) => {
          xs.push(this.#blocks[thing][pose].west + ends[index].x);
          ys.push(this.#blocks[thing][pose].north + ends[index].y);
        });
      }
      this.#nets.push({ lastEnd: things.length, pins: pins.length });
    }
    this.#endThings = Int32Array.from(things);
    this.#endXs = Int32Array.from(xs);
    this.#endYs = Int32Array.from(ys);
    this.#rank = new Int32Array(count);
    this.#reach = new Int32Array(count + 1);
    this.#x = new Int32Array(count);
    this.#y = new Int32Array(count);
    this.workPerTry = 4 + count + (things.length >> 3);
  }

  change(): void {
    const { random } = this.effort, a = random.below(this.#count), b = random.below(this.#count);
    this.#former.set(this.#state);
    const kind = random.below(10);
    if (kind < 3) this.#poses[a] = random.below(POSES);
    else if (kind < 5) {
      exchange(this.#first, a, b);
      exchange(this.#second, a, b);
      if (random.below(2)) [this.#poses[a], this.#poses[b]] = [this.#poses[b], this.#poses[a]];
    } else if (kind < 6) exchange(random.below(2) ? this.#first : this.#second, a, b);
    else if (kind < 8) moveBeside(random.below(2) ? this.#first : this.#second, a, b, random.below(2));
    else {
      moveBeside(this.#first, a, b, random.below(2));
      moveBeside(this.#second, a, b, random.below(2));
      this.#poses[a] = random.below(2) ? this.#poses[b] : random.below(POSES);
    }
  }

  takeBack(): void {
    this.#state.set(this.#former);
  }

  /** Pushes every block to the north-west, and returns the cost. */
  pack(): number {
    for (let i = 0; i < this.#count; i++) this.#rank[this.#second[i]] = i;
    this.#size.width = this.#packAxis(true);
    this.#size.height = this.#packAxis(false);
    return this.taste.score(this.#size) + this.taste.wireWeight * this.#wireLength();
  }

  arrangement(): Arrangement {
    this.pack();
    const spots = Array.from(this.#poses, (pose, thing) => {
      const { west, north } = this.#blocks[thing][pose];
      return { x: this.#x[thing] + west, y: this.#y[thing] + north, pose };
    });
    return { ...this.#size, spots, wires: this.plan.nets.map(() => NO_WIRE), looseEnds: [] };
  }

  /** `reach` holds, for each rank in the second order, how far the blocks placed so far with a lower rank extend. */
  #packAxis(isAcross: boolean): number {
    const count = this.#count, reach = this.#reach, places = isAcross ? this.#x : this.#y;
    for (let i = 0; i <= count; i++) reach[i] = 0;
    for (let i = 0; i < count; i++) {
      const thing = this.#first[isAcross ? i : count - 1 - i], rank = this.#rank[thing];
      const block = this.#blocks[thing][this.#poses[thing]];
      const end = reach[rank] + (isAcross ? block.width : block.height);
      places[thing] = reach[rank];
      for (let later = rank + 1; later <= count && reach[later] < end; later++) reach[later] = end;
    }
    return reach[count];
  }

  #wireLength(): number {
    const { width, height } = this.#size;
    let length = 0, end = 0;
    for (const { lastEnd, pins } of this.#nets) {
      let west = width, north = height, east = -1, south = -1;
      for (; end < lastEnd; end++) {
        const thing = this.#endThings[end], inPose = end * POSES + this.#poses[thing];
        const x = this.#x[thing] + this.#endXs[inPose], y = this.#y[thing] + this.#endYs[inPose];
        west = Math.min(west, x);
        east = Math.max(east, x);
        north = Math.min(north, y);
        south = Math.max(south, y);
      }
      length += east - west + south - north;
      if (pins) length += pins * Math.min(west, north, width - 1 - east, height - 1 - south);
    }
    return length;
  }
}

function blocksOf({ things, nets }: Plan, thing: number, terminalsPerLine: number): Block[] {
  return things[thing].shapes.map(({ width, height, ends }) => {
    const wired = new Array<number>(DIRECTION_COUNT).fill(0);
    ends.forEach(({ direction }, index) => {
      if (!isBare(nets[things[thing].nets[index]])) wired[direction]++;
    });
    const margins = wired.map((count) => Math.ceil(count / terminalsPerLine));
    return {
      width: width + margins[WEST] + margins[EAST],
      height: height + margins[NORTH] + margins[SOUTH],
      west: margins[WEST],
      north: margins[NORTH],
    };
  });
}

function exchange(order: Int32Array, a: number, b: number): void {
  const placeOfA = order.indexOf(a), placeOfB = order.indexOf(b);
  order[placeOfA] = b;
  order[placeOfB] = a;
}

/** Puts `a` just before `b`, or with an `offset` of 1, just after. */
function moveBeside(order: Int32Array, a: number, b: number, offset: number): void {
  if (a === b) return;
  const from = order.indexOf(a), beside = order.indexOf(b) + offset, to = beside > from ? beside - 1 : beside;
  for (let i = from; i < to; i++) order[i] = order[i + 1];
  for (let i = from; i > to; i--) order[i] = order[i - 1];
  order[to] = a;
}
