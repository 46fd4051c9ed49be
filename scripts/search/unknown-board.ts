// A board of one shape whose cells and pins are left for the solver to choose.
import {
  cellInside,
  cellKey,
  type Design,
  isOnBoard,
  neighbour,
  type Point,
  sideLength,
  SIDES,
  type Size,
  type Slot,
} from "../../lib/game/model.ts";
import { ORIENTATIONS, orientSide } from "../../lib/game/orientation.ts";
import type { Specification } from "../../lib/game/stage.ts";
import { Cnf, FALSE, type Literal, type Solution } from "./cnf.ts";

/** Sides are numbered as in SIDES. A port is one side of one cell: 4 × cell + side. */
export const FOUR = [0, 1, 2, 3];
const [NORTH, EAST, SOUTH, WEST] = FOUR;
const opposite = (side: number): number => side ^ 2;

export interface UnknownCell extends Point {
  one: Literal;
  cross: Literal;
  relay: Literal;
  defaultOn: Literal;
  /** By side: whether a wire, or that terminal of a relay, is there. */
  wire: Literal[];
  coil: Literal[];
  in: Literal[];
  out: Literal[];
  /** By two sides: whether a wire or crossing joins them. */
  joins: Literal[][];
}

export class UnknownBoard {
  readonly cnf = new Cnf();
  readonly cells: UnknownCell[] = [];
  readonly slots: (Slot & { port: number })[];
  /** By the pin's bit and then by slot: whether the pin is there. */
  readonly inputs: Literal[][];
  readonly outputs: Literal[][];
  /** By port: the port that it faces, unless that is the border. */
  readonly facing: (number | undefined)[];
  /** By port: whether it is joined to the terminal or pin that it faces. */
  readonly connected: Literal[];

  constructor(readonly spec: Specification, readonly size: Size) {
    const { cnf } = this;
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) this.cells.push(this.#makeCell({ x, y }));
    }
    this.facing = this.cells.flatMap((cell) =>
      FOUR.map((side) => {
        const next = neighbour(cell, SIDES[side]);
        return isOnBoard(size, next) ? this.#indexOf(next) * 4 + opposite(side) : undefined;
      })
    );
    this.slots = SIDES.flatMap((side, number) =>
      Array.from({ length: sideLength(size, side) }, (_, index) => (
        { side, index, port: this.#indexOf(cellInside(size, { side, index })) * 4 + number }
      ))
    );
    const makePin = (): Literal[] => this.slots.map(() => cnf.variable());
    this.inputs = spec.inputs.fields.map(makePin);
    this.outputs = spec.outputs.fields.map(makePin);
    const pins = [...this.inputs, ...this.outputs];
    for (const pin of pins) cnf.exactlyOne(pin);
    this.slots.forEach((_, slot) => cnf.atMostOne(pins.map((pin) => pin[slot])));
    this.connected = this.#forbidLooseEnds(pins);
    this.#forbidRings();
    this.#forbidMirrorImages();
  }

  #indexOf({ x, y }: Point): number {
    return y * this.size.width + x;
  }

  #makeCell(point: Point): UnknownCell {
    const { cnf } = this;
    const bySide = (): Literal[] => FOUR.map(() => cnf.variable());
    const [one, cross, relay, defaultOn] = bySide(), wire = bySide(), coil = bySide(), out = bySide();
    cnf.atMostOne([one, cross, relay, cnf.or(wire)]);
    cnf.require(-defaultOn, relay);
    for (const terminal of [coil, out]) cnf.exactlyOne([-relay, ...terminal]);
    const joins = FOUR.map(() => FOUR.map(() => FALSE));
    for (const a of FOUR) {
      cnf.require(-out[a], coil[(a + 1) % 4], coil[(a + 3) % 4]);
      cnf.require(-wire[a], ...wire.toSpliced(a, 1));
      for (const b of FOUR.slice(0, a)) {
        joins[a][b] = joins[b][a] = cnf.or([
          cnf.and(wire[a], wire[b]),
          a === opposite(b) ? cross : FALSE,
        ]);
      }
    }
    return {
      ...point,
      one,
      cross,
      relay,
      defaultOn,
      wire,
      coil,
      in: FOUR.map((a) => out[opposite(a)]),
      out,
      joins,
    };
  }

  /** Whatever leads nowhere can be taken off a board. Only a constant's side or a default-on coil may. */
  #forbidLooseEnds(pins: Literal[][]): Literal[] {
    const { cnf, cells } = this;
    const terminals = cells.flatMap((cell) =>
      FOUR.map((a) => cnf.or([cell.one, cell.cross, cell.wire[a], cell.coil[a], cell.in[a], cell.out[a]]))
    );
    const faced = this.facing.map((port) => port === undefined ? FALSE : terminals[port]);
    this.slots.forEach(({ port }, slot) => {
      faced[port] = cnf.or(pins.map((pin) => pin[slot]));
      cnf.require(-faced[port], terminals[port]);
    });
    return faced.map((isFaced, port) => {
      const cell = cells[port >> 2], a = port & 3;
      for (const needs of [cell.cross, cell.wire[a], cell.in[a], cell.out[a]]) {
        cnf.require(-needs, isFaced);
      }
      cnf.require(-cell.coil[a], cell.defaultOn, isFaced);
      return cnf.and(isFaced, terminals[port]);
    });
  }

  /** A ring of wire can be cut, and in `spread` it could hold a signal that nothing drives. */
  #forbidRings(): void {
    for (const from of this.cells) {
      for (const to of this.cells.filter(({ x, y }) => x > from.x && y > from.y)) {
        this.cnf.require(...this.cells.flatMap(({ x, y, joins }) => {
          if (x < from.x || x > to.x || y < from.y || y > to.y) return [];
          const across = x === from.x ? EAST : x === to.x ? WEST : undefined;
          const down = y === from.y ? SOUTH : y === to.y ? NORTH : undefined;
          if (across === undefined) return down === undefined ? [] : -joins[EAST][WEST];
          return down === undefined ? -joins[NORTH][SOUTH] : -joins[across][down];
        }));
      }
    }
  }

  /** Any board can be flipped, and a square one turned, to bring its first input near the north-west corner. */
  #forbidMirrorImages(): void {
    const { size } = this, sides = size.width === size.height ? ["n"] : ["n", "w"];
    this.slots.forEach(({ side, index }, slot) => {
      if (!sides.includes(side) || index * 2 >= sideLength(size, side)) {
        this.cnf.require(-this.inputs[0][slot]);
      }
    });
  }

  /**
   * Carries a signal along the wires, from the ports that `emit` it and the inputs, by bit, that give it.
   * Says by port whether it arrives from outside the cell, and whether it leaves.
   */
  spread(emit: Literal[], inputs: boolean[]): { arrives: Literal[]; leaves: Literal[] } {
    const { cnf } = this;
    const leaves = emit.map(() => cnf.variable());
    const arrives = this.facing.map((port) => port === undefined ? FALSE : leaves[port]);
    this.slots.forEach(({ port }, slot) => {
      arrives[port] = cnf.or(this.inputs.filter((_, bit) => inputs[bit]).map((pin) => pin[slot]));
    });
    leaves.forEach((literal, port) => {
      const a = port & 3, { joins } = this.cells[port >> 2];
      const causes = [emit[port], ...FOUR.map((b) => cnf.and(joins[a][b], arrives[port - a + b]))];
      cnf.require(-literal, ...causes);
      for (const cause of causes) cnf.require(literal, -cause);
    });
    return { arrives, leaves };
  }

  /** Rules out the one board that a solution describes. */
  forbid(solution: Solution): void {
    const choices = this.cells.flatMap((c) => [c.one, c.cross, c.defaultOn, ...c.wire, ...c.coil, ...c.out]);
    this.cnf.require(
      ...[...choices, ...this.inputs.flat(), ...this.outputs.flat()].map((v) => solution.has(v) ? -v : v),
    );
  }

  designOf(solution: Solution): Design {
    const design: Design = { ...this.size, cells: {}, placements: [], pins: [] };
    const chosen = (literals: Literal[]): number => literals.findIndex((literal) => solution.has(literal));
    for (const cell of this.cells) {
      const { x, y } = cell, [n, e, s, w] = cell.wire.map((literal) => solution.has(literal));
      if (n || e || s || w) design.cells[cellKey(cell)] = { kind: "wire", n, e, s, w };
      else if (solution.has(cell.cross)) design.cells[cellKey(cell)] = { kind: "cross" };
      else if (solution.has(cell.one)) {
        design.placements.push({ componentId: "one", x, y, ...ORIENTATIONS[0] });
      } else if (solution.has(cell.relay)) {
        const orientation = ORIENTATIONS.find((o) =>
          orientSide("n", o) === SIDES[chosen(cell.coil)] && orientSide("e", o) === SIDES[chosen(cell.out)]
        )!;
        const componentId = solution.has(cell.defaultOn) ? "relay-on" : "relay-off";
        design.placements.push({ componentId, x, y, ...orientation });
      }
    }
    for (const [dir, key] of [["in", "inputs"], ["out", "outputs"]] as const) {
      for (const { name, shift } of this.spec[key].fields) {
        const { side, index } = this.slots[chosen(this[key][shift])];
        design.pins.push({ name, dir, side, index });
      }
    }
    return design;
  }
}
