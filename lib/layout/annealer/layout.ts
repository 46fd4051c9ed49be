// Things on a grid and the wire between them, with clashes allowed at a price. A change is some calls of `lift`,
// `put` and `rip`, then `mend` to route what is missing, and at last `keep` or `takeBack`.
import {
  cellOf,
  directionOf,
  type Entry,
  entryOf,
  NO_ENTRY,
  opposite,
  type Sides,
  stub,
} from "../direction.ts";
import { Grid, WHOLE } from "./grid.ts";
import {
  CONSTANT,
  type Inventory,
  isLonePin,
  isPair,
  isRouted,
  shapeOf,
  type Terminal,
  UNCONNECTED,
} from "./inventory.ts";
import type { Spot } from "../shape.ts";
import { PathSearch } from "./path-search.ts";
import { Router } from "./router.ts";
import { Wires } from "./wires.ts";

export const NOBODY = -1;

/** The side by which the wire in front of a terminal meets it. */
const stubTowards = (facing: Entry): Sides => stub(opposite(directionOf(facing)));

export class Layout {
  readonly grid: Grid;
  readonly wires: Wires;
  readonly search: PathSearch;
  /** A thing that has been lifted has no spot. */
  readonly spots: (Spot | undefined)[];
  /** The thing in each cell, or NOBODY. */
  readonly occupant: Int16Array;
  /** How many terminals want a constant in each cell. */
  readonly constants: Uint8Array;
  readonly #router: Router;
  /** Nets that may be in pieces. */
  readonly #broken: number[] = [];
  /** Each lift and put since `keep`. */
  readonly #journal: { thing: number; from: Spot | undefined }[] = [];

  constructor(readonly inventory: Inventory, width: number, height: number, fine: number) {
    const grid = new Grid(width, height, fine);
    this.grid = grid;
    this.wires = new Wires(grid, inventory.nets.length);
    this.search = new PathSearch(grid, this.wires);
    this.#router = new Router(grid, this.wires, this.search);
    this.spots = inventory.things.map(() => undefined);
    this.occupant = new Int16Array(grid.size).fill(NOBODY);
    this.constants = new Uint8Array(grid.size);
  }

  /** Whether a thing could be at a spot on an empty board. Only a terminal that is alone with a pin may face out. */
  allows(thing: number, { x, y, pose }: Spot): boolean {
    const { grid, inventory } = this, { width, height, ends } = shapeOf(inventory, thing, pose);
    if (x < 0 || y < 0 || x + width > grid.width || y + height > grid.height) return false;
    const { nets } = inventory.things[thing];
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] === UNCONNECTED || grid.isOnBoard(x + ends[i].x, y + ends[i].y)) continue;
      const net = inventory.nets[nets[i]];
      if (isLonePin(net)) continue;
      if (!isPair(net)) return false;
      const pin = inventory.things[net.terminals[1].thing].start;
      if (!pin || pin.x !== x + ends[i].x || pin.y !== y + ends[i].y) return false;
    }
    return true;
  }

  hasRoomFor(thing: number, spot: Spot): boolean {
    return this.allows(thing, spot) &&
      this.cellsUnder(thing, spot).every((cell) => this.occupant[cell] === NOBODY);
  }

  cellsUnder(thing: number, { x, y, pose }: Spot): number[] {
    const { width, height } = shapeOf(this.inventory, thing, pose), cells: number[] = [];
    for (let down = 0; down < height; down++) {
      for (let across = 0; across < width; across++) cells.push(this.grid.cellAt(x + across, y + down));
    }
    return cells;
  }

  /** The cell that a terminal faces, and the direction. It is NO_ENTRY while the thing is lifted. */
  facing({ thing, index }: Terminal): Entry {
    const spot = this.spots[thing];
    if (!spot) return NO_ENTRY;
    const end = shapeOf(this.inventory, thing, spot.pose).ends[index];
    return entryOf(this.grid.cellAt(spot.x + end.x, spot.y + end.y), end.direction);
  }

  /** Takes a thing off the board, with the wire that served only it. */
  lift(thing: number): void {
    const { inventory, wires } = this, { nets } = inventory.things[thing];
    for (let index = 0; index < nets.length; index++) {
      const net = nets[index];
      if (!isRouted(net)) continue;
      const facing = this.facing({ thing, index });
      if (isPair(inventory.nets[net])) wires.clear(net);
      else wires.remove(net, cellOf(facing), stubTowards(facing));
    }
    this.#journal.push({ thing, from: this.spots[thing] });
    this.#move(thing, undefined);
  }

  /** Puts a lifted thing where no other is, and rips up the wire under it and in the way of its terminals. */
  put(thing: number, spot: Spot): void {
    const { inventory, grid } = this, { nets } = inventory.things[thing];
    this.#journal.push({ thing, from: undefined });
    this.#move(thing, spot);
    for (let index = 0; index < nets.length; index++) {
      const net = nets[index];
      if (!isRouted(net)) continue;
      this.#noteBroken(net);
      if (isPair(inventory.nets[net])) this.#addStubsOfPair(net);
      else this.#addStub(net, this.facing({ thing, index }));
    }
    for (const cell of this.cellsUnder(thing, spot)) this.rip(cell);
    for (let index = 0; index < nets.length; index++) {
      if (nets[index] === UNCONNECTED) continue;
      const cell = cellOf(this.facing({ thing, index }));
      if (grid.clashesIn(cell)) this.rip(cell, nets[index]);
    }
  }

  /** Takes up the wire of every net in a cell but one, as far as the next branch or terminal. */
  rip(cell: number, spared = UNCONNECTED): void {
    const { wires } = this;
    for (let depth = wires.depthOf(cell) - 1; depth >= 0; depth--) {
      const net = wires.netAt(cell, depth);
      if (net === spared) continue;
      wires.rip(net, cell);
      this.#noteBroken(net);
    }
  }

  /** Routes what is missing, unless the cost would pass `limit`. `first` chooses the net to begin with. */
  mend(limit: number, first = 0): boolean {
    const broken = this.#broken;
    for (let i = 0; i < broken.length; i++) {
      const net = broken[(i + first) % broken.length];
      if (!this.#router.connect(net, this.inventory.nets[net].needsSlot, limit)) return false;
    }
    broken.length = 0;
    return this.grid.cost <= limit;
  }

  keep(): void {
    this.wires.keep();
    this.#journal.length = 0;
  }

  takeBack(): void {
    this.wires.takeBack();
    this.#broken.length = 0;
    for (let last = this.#journal.pop(); last; last = this.#journal.pop()) this.#move(last.thing, last.from);
  }

  #addStub(net: number, facing: Entry): void {
    this.wires.add(net, cellOf(facing), stubTowards(facing));
  }

  /** A pair has wire only while both of its things are on the board, and don't touch. */
  #addStubsOfPair(net: number): void {
    const { terminals } = this.inventory.nets[net];
    const first = this.facing(terminals[0]), second = this.facing(terminals[1]);
    if (first === NO_ENTRY || second === NO_ENTRY) return;
    const facingBack = entryOf(this.grid.cellBefore(first), opposite(directionOf(first)));
    if (second === facingBack) return;
    this.#addStub(net, first);
    this.#addStub(net, second);
  }

  #noteBroken(net: number): void {
    if (!this.#broken.includes(net)) this.#broken.push(net);
  }

  /** From the board to nowhere, or back. */
  #move(thing: number, to: Spot | undefined): void {
    const { grid, inventory } = this, { x, y, pose } = to ?? this.spots[thing]!;
    const { width, height, ends } = shapeOf(inventory, thing, pose), { nets } = inventory.things[thing];
    this.spots[thing] = to;
    for (let down = 0; down < height; down++) {
      for (let across = 0; across < width; across++) {
        const cell = grid.cellAt(x + across, y + down);
        this.occupant[cell] = to ? thing : NOBODY;
        if (to) grid.take(cell, WHOLE);
        else grid.release(cell, WHOLE);
      }
    }
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] !== CONSTANT) continue;
      const cell = grid.cellAt(x + ends[i].x, y + ends[i].y);
      if (to) this.#wantConstant(cell);
      else this.#giveUpConstant(cell);
    }
  }

  /** Terminals that face one cell share its constant. */
  #wantConstant(cell: number): void {
    if (this.constants[cell] === 0) this.grid.take(cell, WHOLE);
    this.constants[cell]++;
  }

  #giveUpConstant(cell: number): void {
    this.constants[cell]--;
    if (this.constants[cell] === 0) this.grid.release(cell, WHOLE);
  }
}
