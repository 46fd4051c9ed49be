import { Grid, RENT, WHOLE } from "./grid.ts";
import { CONSTANT, type Problem, type Shape, type Spot, UNCONNECTED } from "./problem.ts";
import { Router } from "./router.ts";
import { Wires } from "./wires.ts";

export const shapeOf = (problem: Problem, thing: number, pose: number): Shape =>
  problem.things[thing].shapes[pose];

/** Nets with no more terminals than this are routed afresh whenever they are touched. */
const SMALL_NET = 3;

/** Things on a grid, every net routed, with clashes allowed at a price. One change at a time can be tried. */
export class Layout {
  readonly grid: Grid;
  readonly wires: Wires;
  /** The thing in each cell, or -1. */
  readonly occupant: Int16Array;
  /** How many terminals want a constant in each cell. */
  readonly constants: Uint8Array;
  readonly #router: Router;
  readonly #stubs: Uint8Array;
  readonly #stubCells: number[] = [];
  readonly #ripped: Int32Array;
  readonly #touched: Int32Array;
  #trial = 0;

  constructor(
    readonly problem: Problem,
    width: number,
    height: number,
    readonly spots: Spot[],
    baseFine: number,
  ) {
    const grid = this.grid = new Grid(width, height, baseFine);
    this.wires = new Wires(grid, problem.nets.length);
    this.#router = new Router(grid, this.wires);
    this.occupant = new Int16Array(grid.size).fill(-1);
    this.constants = new Uint8Array(grid.size);
    this.#stubs = new Uint8Array(grid.size);
    this.#ripped = new Int32Array(grid.size);
    this.#touched = new Int32Array(problem.nets.length);
    spots.forEach((_, thing) => this.#occupy(thing, 1));
  }

  /** Routes every net, keeping what wire it has outside the given cells. */
  routeAll(ripped: number[] = []): boolean {
    this.#trial++;
    for (const cell of ripped) this.#ripped[cell] = this.#trial;
    const isRouted = this.#reroute(this.problem.nets.map((_, net) => net).slice(1), Infinity, 0);
    this.wires.keep();
    return isRouted;
  }

  /** Whether a thing could be at a spot on an empty board. Only a terminal that is alone with a pin may face out. */
  allows(thing: number, { x, y, pose }: Spot): boolean {
    const { grid, problem } = this, { width, height, ends } = shapeOf(problem, thing, pose);
    if (x < 0 || y < 0 || x + width > grid.width || y + height > grid.height) return false;
    const { nets } = problem.things[thing];
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] === UNCONNECTED || grid.isOnBoard(x + ends[i].x, y + ends[i].y)) continue;
      if (!problem.nets[nets[i]].needsSlot || problem.nets[nets[i]].terminalCount > 1) return false;
    }
    return true;
  }

  /**
   * Moves things to spots that are free once they have all been lifted, and reroutes the nets that they touch
   * or cover and those in `ripped`. It keeps the change if the cost rises by no more than `slack`.
   */
  attempt(things: number[], to: Spot[], ripped: number[], slack: number, shuffle: number): boolean {
    const { grid, wires, problem, spots } = this, limit = grid.cost + slack, trial = ++this.#trial;
    const from = things.map((thing) => spots[thing]);
    this.#relocate(things, to);

    const nets: number[] = [];
    const touch = (net: number): void => {
      if (net <= CONSTANT || this.#touched[net] === trial) return;
      this.#touched[net] = trial;
      nets.push(net);
    };
    const rip = (cell: number, own: number): void => {
      this.#ripped[cell] = trial;
      if (grid.across[cell] + grid.down[cell] <= own) return;
      for (let net = 1; net < problem.nets.length; net++) if (wires.sides[net][cell]) touch(net);
    };
    for (const cell of ripped) rip(cell, 0);
    for (const thing of things) {
      const { x, y, pose } = spots[thing], { width, height, ends } = shapeOf(problem, thing, pose);
      const own = problem.things[thing].nets;
      for (const net of own) touch(net);
      for (let i = 0; i < width * height; i++) rip(grid.cellAt(x + i % width, y + Math.floor(i / width)), 2);
      for (let i = 0; i < own.length; i++) {
        const faced = grid.cellAt(x + ends[i].x, y + ends[i].y);
        if (own[i] !== UNCONNECTED && this.occupant[faced] < 0 && !wires.sides[own[i]][faced]) {
          rip(faced, own[i] === CONSTANT ? 2 : 0);
        }
      }
    }

    const isKept = this.#reroute(nets, limit, shuffle);
    if (isKept) wires.keep();
    else {
      wires.takeBack();
      this.#relocate(things, from);
    }
    return isKept;
  }

  #relocate(things: number[], to: Spot[]): void {
    for (const thing of things) this.#occupy(thing, -1);
    for (let i = 0; i < things.length; i++) {
      this.spots[things[i]] = to[i];
      this.#occupy(things[i], 1);
    }
  }

  #occupy(thing: number, sign: 1 | -1): void {
    const { grid, problem } = this, { x, y, pose } = this.spots[thing];
    const { width, height, ends } = shapeOf(problem, thing, pose), { nets } = problem.things[thing];
    for (let i = 0; i < width * height; i++) {
      const cell = grid.cellAt(x + i % width, y + Math.floor(i / width));
      this.occupant[cell] = sign > 0 ? thing : -1;
      if (sign > 0) grid.take(cell, WHOLE);
      else grid.give(cell, WHOLE);
    }
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] !== CONSTANT) continue;
      const cell = grid.cellAt(x + ends[i].x, y + ends[i].y);
      if (sign > 0 ? this.constants[cell]++ : --this.constants[cell]) continue;
      if (sign > 0) grid.take(cell, WHOLE);
      else grid.give(cell, WHOLE);
      grid.cost += sign * RENT[WHOLE];
    }
  }

  #reroute(nets: number[], limit: number, shuffle: number): boolean {
    for (const net of nets) this.#cutBack(net);
    for (let i = 0; i < nets.length && this.grid.cost <= limit; i++) {
      const net = nets[(i + shuffle) % nets.length];
      this.#markStubs(net);
      if (!this.#router.connect(net, this.#stubs, this.problem.nets[net].needsSlot, limit)) return false;
    }
    return this.grid.cost <= limit;
  }

  /** Notes the sides by which a net meets its terminals. Two terminals that touch need none. */
  #markStubs(net: number): void {
    const { grid, problem } = this, stubs = this.#stubs, cells = this.#stubCells;
    while (cells.length) stubs[cells.pop()!] = 0;
    const { things, terminalCount, needsSlot } = problem.nets[net];
    let back = 0;
    for (const thing of things) {
      const { x, y, pose } = this.spots[thing],
        { ends } = shapeOf(problem, thing, pose),
        { nets } = problem.things[thing];
      for (let i = 0; i < nets.length; i++) {
        if (nets[i] !== net) continue;
        const cell = grid.cellAt(x + ends[i].x, y + ends[i].y);
        stubs[cell] |= 1 << (back = ends[i].way ^ 2);
        cells.push(cell);
      }
    }
    if (
      terminalCount === 2 && !needsSlot && cells[1] + grid.step[back] === cells[0] &&
      stubs[cells[0]] === 1 << (back ^ 2)
    ) {
      while (cells.length) stubs[cells.pop()!] = 0;
    }
  }

  /** Takes up a net's wire in the ripped cells, and all of it that then leads nowhere. Its stubs stay. */
  #cutBack(net: number): void {
    const { wires, grid: { step } } = this, sides = wires.sides[net], cells = wires.cells[net];
    const stubs = this.#stubs, ripped = this.#ripped, trial = this.#trial;
    this.#markStubs(net);
    const isSmall = this.problem.nets[net].terminalCount <= SMALL_NET;
    const loose: number[] = [];
    // Backwards, as emptying a cell moves the last one into its place.
    for (let i = wires.lengths[net] - 1; i >= 0; i--) {
      const cell = cells[i];
      let kept = isSmall || ripped[cell] === trial ? 0 : sides[cell] & ~stubs[cell];
      for (let way = 0; way < 4; way++) {
        const next = cell + step[way];
        if (kept >> way & 1 && (ripped[next] === trial || !((sides[next] & ~stubs[next]) >> (way ^ 2) & 1))) {
          kept &= ~(1 << way);
        }
      }
      if (kept !== (sides[cell] & ~stubs[cell])) loose.push(cell);
      wires.set(net, cell, kept | stubs[cell]);
    }
    for (const cell of this.#stubCells) wires.set(net, cell, sides[cell] | stubs[cell]);
    for (let cell of loose) {
      while (sides[cell] && !stubs[cell] && (sides[cell] & sides[cell] - 1) === 0) {
        const way = 31 - Math.clz32(sides[cell]), next = cell + step[way];
        wires.set(net, cell, 0);
        wires.set(net, next, sides[next] & ~(1 << (way ^ 2)));
        cell = next;
      }
    }
  }
}
