// A first placement, annealed on an estimate of wire length and crowding, with no wire drawn. It settles where the
// splits and groups of relays go.
import { area, type Size } from "../../game/model.ts";
import { ORIENTATIONS } from "../../game/orientation.ts";
import type { Random } from "../../game/random.ts";
import { Crowding, netMeasurer } from "./estimates.ts";
import { type Inventory, isRouted, PIN } from "./inventory.ts";
import type { Spot } from "../shape.ts";
import { Layout, NOBODY } from "./layout.ts";
import { drawOffset, drawTolerance, temperatureAt } from "./metropolis.ts";

const HOT = 5, COLD = 0.7;
const TRIES_TO_FIT = 100_000;

/** Things that have a `start` stay there. A sweep tries to move each of the others once. */
export function roughPlacement(inventory: Inventory, size: Size, random: Random, sweeps: number): Spot[] {
  const placement = new RoughPlacement(inventory, size, random);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const progress = sweep / sweeps, temperature = temperatureAt(progress, HOT, COLD);
    const reach = Math.max(2, Math.round(Math.max(size.width, size.height) * (1 - progress) ** 3));
    for (let thing = 0; thing < inventory.things.length; thing++) {
      placement.tryMove(thing, reach, temperature);
    }
  }
  return placement.spots;
}

class RoughPlacement {
  readonly spots: Spot[] = [];
  /** Only says where things may go, and who is in each cell. Nothing is `put` on it. */
  readonly #board: Layout;
  readonly #crowding: Crowding;
  readonly #measure: (net: number) => number;
  readonly #lengths: number[];

  constructor(readonly inventory: Inventory, size: Size, readonly random: Random) {
    const { things, nets } = inventory;
    this.#board = new Layout(inventory, size.width, size.height, 0);
    const precedence = things.map(({ start, shapes }) => start ? Number.MAX_SAFE_INTEGER : area(shapes[0]));
    for (const thing of [...things.keys()].sort((a, b) => precedence[b] - precedence[a])) {
      this.#occupy(thing, this.#givenSpot(thing) ?? this.#freeSpot(thing));
    }
    this.#measure = netMeasurer(inventory, this.spots, size);
    this.#lengths = nets.map((_, net) => isRouted(net) ? this.#measure(net) : 0);
    this.#crowding = new Crowding(this.#board.grid, things);
    for (const thing of things.keys()) this.#crowding.add(thing, this.#cellsOf(thing), 1);
  }

  /** A large thing may land on small ones, which go to the cells that it leaves. */
  tryMove(thing: number, reach: number, temperature: number): void {
    const { random, spots } = this, { things } = this.inventory, board = this.#board, { grid } = board;
    const from = spots[thing], far = 1 + random.below(reach);
    const to = {
      x: from.x + drawOffset(random, far),
      y: from.y + drawOffset(random, far),
      pose: random.below(2) ? from.pose : random.below(ORIENTATIONS.length),
    };
    if (things[thing].start || !board.allows(thing, to)) return;
    const taken = board.cellsUnder(thing, to), left = this.#cellsOf(thing);
    const others = taken.map((cell) => board.occupant[cell]).filter((other) =>
      other !== NOBODY && other !== thing
    );
    if (others.some((other) => things[thing].isSmall || !things[other].isSmall)) return;
    const change = this.#crowding.change(thing, left, taken) + this.#lengthening(thing, to);
    if (change > drawTolerance(random, temperature)) return;

    const freed = left.filter((cell) => !taken.includes(cell));
    const evictedTo = others.map((other, i) => ({
      x: grid.x[freed[i]],
      y: grid.y[freed[i]],
      pose: spots[other].pose,
    }));
    if (others.every((other, i) => board.allows(other, evictedTo[i]))) {
      this.#move([thing, ...others], [to, ...evictedTo]);
    }
  }

  #givenSpot(thing: number): Spot | undefined {
    const { id, start, isFixed } = this.inventory.things[thing], board = this.#board;
    if (!start || id === PIN) return start;
    if (!isFixed) return board.hasRoomFor(thing, start) ? start : undefined;
    const isFree = (cell: number): boolean => board.occupant[cell] === NOBODY && !board.grid.isRing[cell];
    if (board.cellsUnder(thing, start).every(isFree)) return start;
    throw new Error(`${id} at ${start.x},${start.y} overlaps something or leaves the board.`);
  }

  #freeSpot(thing: number): Spot {
    const { random } = this, { width, height } = this.#board.grid;
    for (let tries = 0; tries < TRIES_TO_FIT; tries++) {
      const spot = {
        x: random.below(width),
        y: random.below(height),
        pose: random.below(ORIENTATIONS.length),
      };
      if (this.#board.hasRoomFor(thing, spot)) return spot;
    }
    throw new Error(`It doesn't fit on ${width}×${height}.`);
  }

  #lengthening(thing: number, to: Spot): number {
    const from = this.spots[thing];
    this.spots[thing] = to;
    let change = 0;
    for (const net of this.#netsOf(thing)) change += this.#measure(net) - this.#lengths[net];
    this.spots[thing] = from;
    return change;
  }

  #move(things: number[], to: Spot[]): void {
    for (const thing of things) {
      const cells = this.#cellsOf(thing);
      this.#crowding.add(thing, cells, -1);
      for (const cell of cells) this.#board.occupant[cell] = NOBODY;
    }
    things.forEach((thing, i) => {
      this.#occupy(thing, to[i]);
      this.#crowding.add(thing, this.#cellsOf(thing), 1);
    });
    for (const thing of things) {
      for (const net of this.#netsOf(thing)) this.#lengths[net] = this.#measure(net);
    }
  }

  #occupy(thing: number, spot: Spot): void {
    this.spots[thing] = spot;
    for (const cell of this.#cellsOf(thing)) this.#board.occupant[cell] = thing;
  }

  #cellsOf(thing: number): number[] {
    return this.#board.cellsUnder(thing, this.spots[thing]);
  }

  /** Each once. */
  #netsOf(thing: number): number[] {
    return this.inventory.things[thing].nets.filter((net, i, all) => isRouted(net) && all.indexOf(net) === i);
  }
}
