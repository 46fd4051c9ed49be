import { Grid, WHOLE } from "./grid.ts";
import { CONSTANT, type Net, type Problem, type Shape, type Spot, UNCONNECTED } from "./problem.ts";
import { Router } from "./router.ts";
import { Search } from "./search.ts";
import { LINKS, stub, Wires } from "./wires.ts";

export const shapeOf = (problem: Problem, thing: number, pose: number): Shape =>
  problem.things[thing].shapes[pose];

/** Two terminals that are alone on a net can touch, and then need no wire. */
export const isPair = (net: Net): boolean => net.terminals.length === 2 && !net.needsSlot;

/** Things on a grid and the wire between them, with clashes allowed at a price. Changes can be taken back. */
export class Layout {
  readonly grid: Grid;
  readonly wires: Wires;
  readonly search: Search;
  /** A thing that has been lifted has no spot. */
  readonly spots: (Spot | undefined)[];
  /** The thing in each cell, or -1. */
  readonly occupant: Int16Array;
  /** How many terminals want a constant in each cell. */
  readonly constants: Uint8Array;
  readonly #router: Router;
  /** Nets that may be in pieces. */
  readonly #broken: number[] = [];
  readonly #moved: number[] = [];
  readonly #movedFrom: (Spot | undefined)[] = [];

  constructor(readonly problem: Problem, width: number, height: number, fine: number) {
    const grid = this.grid = new Grid(width, height, fine);
    this.wires = new Wires(grid, problem.nets.length);
    this.search = new Search(grid, this.wires);
    this.#router = new Router(grid, this.wires, this.search);
    this.spots = problem.things.map(() => undefined);
    this.occupant = new Int16Array(grid.size).fill(-1);
    this.constants = new Uint8Array(grid.size);
  }

  /** Whether a thing could be at a spot on an empty board. Only a terminal that is alone with a pin may face out. */
  allows(thing: number, { x, y, pose }: Spot): boolean {
    const { grid, problem } = this, { width, height, ends } = shapeOf(problem, thing, pose);
    if (x < 0 || y < 0 || x + width > grid.width || y + height > grid.height) return false;
    const { nets } = problem.things[thing];
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] === UNCONNECTED || grid.isOnBoard(x + ends[i].x, y + ends[i].y)) continue;
      const net = problem.nets[nets[i]];
      if (net.needsSlot && net.terminals.length === 1) continue;
      const pin = isPair(net) && problem.things[net.terminals[1].thing].start;
      if (!pin || pin.x !== x + ends[i].x || pin.y !== y + ends[i].y) return false;
    }
    return true;
  }

  hasRoomFor(thing: number, spot: Spot): boolean {
    return this.allows(thing, spot) && this.cellsUnder(thing, spot).every((cell) => this.occupant[cell] < 0);
  }

  cellsUnder(thing: number, { x, y, pose }: Spot): number[] {
    const { width, height } = shapeOf(this.problem, thing, pose), cells: number[] = [];
    for (let down = 0; down < height; down++) {
      for (let across = 0; across < width; across++) cells.push(this.grid.cellAt(x + across, y + down));
    }
    return cells;
  }

  /** The cell that a terminal faces, times 4, plus the way it faces. It is -1 while the thing is lifted. */
  facing(thing: number, index: number): number {
    const spot = this.spots[thing];
    if (!spot) return -1;
    const end = shapeOf(this.problem, thing, spot.pose).ends[index];
    return this.grid.cellAt(spot.x + end.x, spot.y + end.y) * 4 + end.way;
  }

  /** Takes a thing off the board, with the wire that served only it. */
  lift(thing: number): void {
    const { problem, wires } = this, { nets } = problem.things[thing];
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] <= CONSTANT) continue;
      const facing = this.facing(thing, i);
      if (isPair(problem.nets[nets[i]])) wires.clear(nets[i]);
      else wires.remove(nets[i], facing >> 2, stub(facing & 3 ^ 2));
    }
    this.#moved.push(thing), this.#movedFrom.push(this.spots[thing]);
    this.#move(thing, undefined);
  }

  /** Puts a lifted thing where no other is, and rips up the wire under it. `mend` then routes what is missing. */
  put(thing: number, spot: Spot): void {
    const { problem, grid } = this, { nets } = problem.things[thing];
    this.#moved.push(thing), this.#movedFrom.push(undefined);
    this.#move(thing, spot);
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] <= CONSTANT) continue;
      this.#noteBroken(nets[i]);
      const net = problem.nets[nets[i]], facing = this.facing(thing, i);
      if (isPair(net)) {
        const first = this.facing(net.terminals[0].thing, net.terminals[0].index);
        const second = this.facing(net.terminals[1].thing, net.terminals[1].index);
        const isTouching = ((first >> 2) - grid.step[first & 3]) * 4 + (first & 3 ^ 2) === second;
        if (first >= 0 && second >= 0 && !isTouching) {
          this.#addStub(nets[i], first), this.#addStub(nets[i], second);
        }
      } else this.#addStub(nets[i], facing);
    }
    for (const cell of this.cellsUnder(thing, spot)) this.rip(cell);
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] === UNCONNECTED) continue;
      const cell = this.facing(thing, i) >> 2;
      if (grid.clashesIn(cell)) this.rip(cell, nets[i]);
    }
  }

  /** Takes up the wire in a cell, as far as the next branch or terminal. */
  rip(cell: number, spared = UNCONNECTED): void {
    const { wires } = this;
    for (let depth = wires.depths[cell] - 1; depth >= 0; depth--) {
      const net = wires.netAt(cell, depth);
      if (net === spared) continue;
      wires.remove(net, cell, LINKS);
      this.#noteBroken(net);
    }
  }

  /** Routes what is missing, unless the cost would pass `limit`. `first` chooses the net to begin with. */
  mend(limit: number, first = 0): boolean {
    const broken = this.#broken;
    for (let i = 0; i < broken.length; i++) {
      const net = broken[(i + first) % broken.length];
      if (!this.#router.connect(net, this.problem.nets[net].needsSlot, limit)) return false;
    }
    broken.length = 0;
    return this.grid.cost <= limit;
  }

  keep(): void {
    this.wires.keep();
    this.#moved.length = this.#movedFrom.length = 0;
  }

  takeBack(): void {
    this.wires.takeBack();
    this.#broken.length = 0;
    while (this.#moved.length) this.#move(this.#moved.pop()!, this.#movedFrom.pop());
  }

  #addStub(net: number, facing: number): void {
    this.wires.add(net, facing >> 2, stub(facing & 3 ^ 2));
  }

  #noteBroken(net: number): void {
    if (!this.#broken.includes(net)) this.#broken.push(net);
  }

  /** From the board to nowhere, or back. */
  #move(thing: number, to: Spot | undefined): void {
    const { grid, problem } = this, { x, y, pose } = to ?? this.spots[thing]!;
    const { width, height, ends } = shapeOf(problem, thing, pose), { nets } = problem.things[thing];
    this.spots[thing] = to;
    for (let down = 0; down < height; down++) {
      for (let cell = grid.cellAt(x, y + down), end = cell + width; cell < end; cell++) {
        this.occupant[cell] = to ? thing : -1;
        if (to) grid.take(cell, WHOLE);
        else grid.give(cell, WHOLE);
      }
    }
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] !== CONSTANT) continue;
      const cell = grid.cellAt(x + ends[i].x, y + ends[i].y);
      if (to ? this.constants[cell]++ : --this.constants[cell]) continue;
      if (to) grid.take(cell, WHOLE);
      else grid.give(cell, WHOLE);
    }
  }
}
