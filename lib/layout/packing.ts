// Packs things as a sequence pair says: two orders of them, where one that comes first in both lies to the west, and one
// that comes first only in the second lies to the north. Nothing is routed. Each side of a thing gets a margin for its
// terminals, and the length of wire is estimated.
import type { Size } from "../game/model.ts";
import { DIRECTION_COUNT, EAST, isAcross, NORTH, SOUTH, WEST } from "./direction.ts";
import { NO_WIRE } from "./floor.ts";
import { type Arrangement, isBare, type Plan } from "./plan.ts";

export const POSES = 8;
/** A thing with room to slide lies so many steps of this many along it. */
export const LEANS = 8;
/** How many terminals share a line of margin. */
const TERMINALS_PER_LINE = 2.5;

/** `first` and `second` list the things. The others are by thing. */
export interface Genes {
  first: Int32Array;
  second: Int32Array;
  poses: Int32Array;
  leansAcross: Int32Array;
  leansDown: Int32Array;
}

/** A thing in one pose, with its margins. */
interface Block extends Size {
  west: number;
  north: number;
}

/** A terminal in one pose: the cell that it faces, within its block, and how far along its side the corners are. */
interface End {
  x: number;
  y: number;
  direction: number;
  before: number;
  after: number;
}

interface WiredNet {
  things: number[];
  /** By terminal and pose. */
  ends: End[];
  pins: number;
  /** A net with many ends is longer than its box shows. */
  weight: number;
}

export class Packing implements Size {
  width = 0;
  height = 0;
  /** Of one packing and estimate. */
  readonly work: number;
  /** By thing and pose. */
  readonly #blocks: Block[];
  readonly #nets: WiredNet[];
  readonly #rank: Int32Array;
  readonly #reach: Int32Array;
  readonly #lengths: Int32Array;
  readonly #x: Int32Array;
  readonly #y: Int32Array;

  /** `gap` is added to every margin. */
  constructor(readonly plan: Plan, readonly genes: Genes, gap: number) {
    const count = plan.things.length;
    this.#blocks = plan.things.flatMap((_, thing) => blocksOf(plan, thing, gap));
    this.#nets = plan.nets.filter((net) => !isBare(net) && net.terminals.length).map((
      { terminals, pins },
    ) => ({
      things: terminals.map(({ thing }) => thing),
      ends: terminals.flatMap(({ thing, index }) =>
        plan.things[thing].shapes.map(({ width, height, ends }, pose): End => {
          const { x, y, direction } = ends[index], { west, north } = this.#blocks[thing * POSES + pose];
          const [place, side] = isAcross(direction) ? [y, height] : [x, width];
          return { x: west + x, y: north + y, direction, before: place + 1, after: side - place };
        })
      ),
      pins: pins.length,
      weight: 1 + Math.min(1, Math.max(0, terminals.length - 3) / 12),
    }));
    this.#rank = new Int32Array(count);
    this.#reach = new Int32Array(count + 1);
    this.#lengths = new Int32Array(count);
    this.#x = new Int32Array(count);
    this.#y = new Int32Array(count);
    this.work = 4 + 2 * count + (this.#nets.reduce((sum, net) => sum + net.things.length, 0) >> 2);
  }

  /** Call it after the genes have changed. */
  pack(): void {
    const { second } = this.genes;
    for (let i = 0; i < second.length; i++) this.#rank[second[i]] = i;
    this.width = this.#packAxis(true);
    this.height = this.#packAxis(false);
  }

  arrangement(): Arrangement {
    const spots = Array.from(this.genes.poses, (pose, thing) => {
      const { west, north } = this.#blocks[thing * POSES + pose];
      return { x: this.#x[thing] + west, y: this.#y[thing] + north, pose };
    });
    const { width, height } = this;
    return { width, height, spots, wires: this.plan.nets.map(() => NO_WIRE), looseEnds: [] };
  }

  /**
   * First from the far side, to learn the room that each thing must leave beyond it, and then from the near side.
   * `reach` holds, for each rank in the second order, how far the blocks that come before it extend.
   */
  #packAxis(across: boolean): number {
    const { first, poses, leansAcross, leansDown } = this.genes, count = first.length;
    const reach = this.#reach, ranks = this.#rank, lengths = this.#lengths;
    const places = across ? this.#x : this.#y, leans = across ? leansAcross : leansDown;
    for (let i = 0; i <= count; i++) reach[i] = 0;
    for (let i = 0; i < count; i++) {
      const thing = first[across ? count - 1 - i : i], block = this.#blocks[thing * POSES + poses[thing]];
      const rank = count - 1 - ranks[thing];
      lengths[thing] = across ? block.width : block.height;
      const end = places[thing] = reach[rank] + lengths[thing];
      for (let later = rank + 1; later <= count && reach[later] < end; later++) reach[later] = end;
    }
    const total = reach[count];
    for (let i = 0; i <= count; i++) reach[i] = 0;
    for (let i = 0; i < count; i++) {
      const thing = first[across ? i : count - 1 - i], rank = ranks[thing];
      const slack = total - places[thing] - reach[rank];
      places[thing] = reach[rank] + (slack * leans[thing] / LEANS | 0);
      const end = places[thing] + lengths[thing];
      for (let later = rank + 1; later <= count && reach[later] < end; later++) reach[later] = end;
    }
    return total;
  }

  /** Half the way round the box that holds each net's ends, and the way round its thing for an end that faces away. */
  wireLength(): number {
    const { width, height } = this, { poses } = this.genes, xs = this.#x, ys = this.#y;
    let total = 0;
    for (const { things, ends, pins, weight } of this.#nets) {
      let west = width, north = height, east = -1, south = -1;
      for (let i = 0; i < things.length; i++) {
        const thing = things[i],
          end = ends[i * POSES + poses[thing]],
          x = xs[thing] + end.x,
          y = ys[thing] + end.y;
        if (x < west) west = x;
        if (x > east) east = x;
        if (y < north) north = y;
        if (y > south) south = y;
      }
      if (pins) {
        const nearest = Math.min(west, north, width - 1 - east, height - 1 - south);
        if (nearest === west) west = 0;
        else if (nearest === north) north = 0;
        else if (nearest === width - 1 - east) east = width - 1;
        else south = height - 1;
      }
      total += weight * (east - west + south - north);
      for (let i = 0; i < things.length; i++) {
        const thing = things[i],
          end = ends[i * POSES + poses[thing]],
          x = xs[thing] + end.x,
          y = ys[thing] + end.y;
        const { direction } = end;
        if (isAcross(direction)) {
          if (direction === EAST ? west >= x : east <= x) continue;
          total += 2 * Math.max(0, Math.min(end.before - (y - north), end.after - (south - y)));
        } else if (direction === SOUTH ? north < y : south > y) {
          total += 2 * Math.max(0, Math.min(end.before - (x - west), end.after - (east - x)));
        }
      }
    }
    return total;
  }
}

function blocksOf({ things, nets }: Plan, thing: number, gap: number): Block[] {
  return things[thing].shapes.map(({ width, height, ends }) => {
    const wired = new Array<number>(DIRECTION_COUNT).fill(0);
    ends.forEach(({ direction }, index) => {
      if (!isBare(nets[things[thing].nets[index]])) wired[direction]++;
    });
    const margins = wired.map((count) => gap + Math.ceil(count / TERMINALS_PER_LINE));
    return {
      width: width + margins[WEST] + margins[EAST],
      height: height + margins[NORTH] + margins[SOUTH],
      west: margins[WEST],
      north: margins[NORTH],
    };
  });
}
