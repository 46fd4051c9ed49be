// An arrangement that is being worked on. A cell has two tracks, one across and one down. A straight wire takes one
// and anything else both, so a crossing needs no special case. Wire may run over other wire and under things, but
// that is a clash, and costs the cell's fine. A change is some calls of `lift`, `put` and `setWire`, and then `keep`
// or `takeBack`.
import { EAST, link, NORTH, SOUTH, WEST } from "./direction.ts";
import {
  type Arrangement,
  cellAt,
  cellOfStretch,
  type LooseEnd,
  type Plan,
  sidesOfStretch,
  type Stretch,
  type Wire,
} from "./plan.ts";
import type { Shape, Spot } from "./shape.ts";

export const NOBODY = -1;
export const NO_WIRE: Wire = [];
/** The price of a track that nothing else wants. */
export const STEP = 4;
/** What a clash costs before it has lasted. */
const FINE = 6 * STEP;
/** A thing weighs on its tracks as so many wires do. */
const THING_LOAD = 6;

export const STRAIGHT_ACROSS = link(EAST) | link(WEST), STRAIGHT_DOWN = link(NORTH) | link(SOUTH);
export const downTrack = (cell: number): number => cell * 2;
export const acrossTrack = (cell: number): number => cell * 2 + 1;
export const cellOfTrack = (track: number): number => track >> 1;
export const isAcrossTrack = (track: number): boolean => (track & 1) === 1;
export const otherTrack = (track: number): number => track ^ 1;

export class Floor implements Arrangement {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly size: number;
  /** By direction, what to add to a cell for its neighbour. */
  readonly step: Int32Array;
  readonly spots: Spot[];
  readonly wires: Wire[];
  readonly looseEnds: readonly LooseEnd[];
  /** By cell. */
  readonly isRing: Uint8Array;
  readonly occupant: Int32Array;
  readonly fines: Int32Array;
  /** By track: what it costs when free, how much is on it, and the sum of the nets that are. */
  readonly tolls: Uint8Array;
  readonly #loads: Int16Array;
  readonly #netSums: Int32Array;
  /** Above 0 while any track is wanted twice. */
  clashes = 0;
  /** Only its changes within one move mean anything, as fines change between moves. */
  cost = 0;
  readonly #formerWires: { net: number; wire: Wire }[] = [];
  readonly #formerSpots: { thing: number; spot: Spot; wasLifted: boolean }[] = [];

  constructor(readonly plan: Plan, { width, height, spots, wires, looseEnds }: Arrangement, fine = FINE) {
    const stride = width + 2, size = stride * (height + 2);
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.size = size;
    this.step = Int32Array.of(-stride, 1, stride, -1);
    this.spots = [...spots];
    this.wires = [...wires];
    this.looseEnds = looseEnds;
    this.isRing = new Uint8Array(size).fill(1);
    for (let y = 0; y < height; y++) this.isRing.fill(0, cellAt(this, 0, y), cellAt(this, width, y));
    this.occupant = new Int32Array(size).fill(NOBODY);
    this.fines = new Int32Array(size).fill(fine);
    this.tolls = new Uint8Array(size * 2).fill(STEP);
    this.#loads = new Int16Array(size * 2);
    this.#netSums = new Int32Array(size * 2);
    spots.forEach((_, thing) => this.#cover(thing, 1));
    wires.forEach((wire, net) => this.#count(net, wire, 1));
  }

  snapshot(): Arrangement {
    const { width, height, spots, wires, looseEnds } = this;
    return { width, height, spots: [...spots], wires: [...wires], looseEnds };
  }

  shapeOf(thing: number): Shape {
    return this.plan.things[thing].shapes[this.spots[thing].pose];
  }

  /** The cell that a terminal faces. */
  frontOf(thing: number, index: number): number {
    const { x, y } = this.spots[thing], end = this.shapeOf(thing).ends[index];
    return cellAt(this, x + end.x, y + end.y);
  }

  priceOf(track: number): number {
    return this.tolls[track] + this.#loads[track] * this.fines[cellOfTrack(track)];
  }

  /** Whether a stretch that is laid shares a track. */
  isClashing(stretch: Stretch): boolean {
    return this.#heaviestLoad(stretch) > 1;
  }

  /** Whether a stretch that is not laid would. */
  wouldClash(stretch: Stretch): boolean {
    return this.#heaviestLoad(stretch) > 0;
  }

  /** Adds the nets in a cell to a set. Nets that share a track can't be told apart, and are left out. */
  collectNets(cell: number, nets: Set<number>): void {
    const alone = this.occupant[cell] === NOBODY ? 1 : THING_LOAD + 1;
    if (this.#loads[downTrack(cell)] === alone) nets.add(this.#netSums[downTrack(cell)]);
    if (this.#loads[acrossTrack(cell)] === alone) nets.add(this.#netSums[acrossTrack(cell)]);
  }

  setWire(net: number, wire: Wire): void {
    this.#formerWires.push({ net, wire: this.wires[net] });
    this.#replaceWire(net, wire);
  }

  lift(thing: number): void {
    this.#formerSpots.push({ thing, spot: this.spots[thing], wasLifted: false });
    this.#cover(thing, -1);
  }

  /** Puts a lifted thing where no other is. */
  put(thing: number, spot: Spot): void {
    this.#formerSpots.push({ thing, spot: this.spots[thing], wasLifted: true });
    this.spots[thing] = spot;
    this.#cover(thing, 1);
  }

  keep(): void {
    this.#formerWires.length = 0;
    this.#formerSpots.length = 0;
  }

  takeBack(): void {
    for (const { net, wire } of this.#formerWires.reverse()) this.#replaceWire(net, wire);
    for (const { thing, spot, wasLifted } of this.#formerSpots.reverse()) {
      this.#cover(thing, wasLifted ? -1 : 1);
      this.spots[thing] = spot;
    }
    this.keep();
  }

  #heaviestLoad(stretch: Stretch): number {
    const cell = cellOfStretch(stretch), sides = sidesOfStretch(stretch);
    const down = sides === STRAIGHT_ACROSS ? 0 : this.#loads[downTrack(cell)];
    return Math.max(down, sides === STRAIGHT_DOWN ? 0 : this.#loads[acrossTrack(cell)]);
  }

  #replaceWire(net: number, wire: Wire): void {
    this.#count(net, this.wires[net], -1);
    this.wires[net] = wire;
    this.#count(net, wire, 1);
  }

  #count(net: number, wire: Wire, change: 1 | -1): void {
    for (let i = 0; i < wire.length; i++) {
      const cell = cellOfStretch(wire[i]), sides = sidesOfStretch(wire[i]);
      if (sides !== STRAIGHT_ACROSS) this.#countTrack(net, downTrack(cell), change);
      if (sides !== STRAIGHT_DOWN) this.#countTrack(net, acrossTrack(cell), change);
    }
  }

  #countTrack(net: number, track: number, change: 1 | -1): void {
    this.#netSums[track] += change * net;
    this.cost += change * this.tolls[track];
    this.#load(track, change);
  }

  #cover(thing: number, change: 1 | -1): void {
    const { x, y } = this.spots[thing], { width, height } = this.shapeOf(thing);
    for (let row = y; row < y + height; row++) {
      const first = cellAt(this, x, row), end = first + width;
      for (let cell = first; cell < end; cell++) {
        this.occupant[cell] = change > 0 ? thing : NOBODY;
        this.#load(downTrack(cell), change * THING_LOAD);
        this.#load(acrossTrack(cell), change * THING_LOAD);
      }
    }
  }

  #load(track: number, change: number): void {
    const before = this.#loads[track], others = change > 0 ? before : before + change;
    this.#loads[track] = before + change;
    if (others === 0) return;
    this.clashes += change * others;
    this.cost += change * others * this.fines[cellOfTrack(track)];
  }
}
