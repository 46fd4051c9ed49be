// Makes one net whole. What is still of use of its old wire is copied to a scratch board, with a stub in front of each
// terminal. The ends where it was cut are trimmed back, the pieces are joined by the cheapest paths, smallest piece
// first, and whatever then leads nowhere is dropped.
import {
  ALL_LINKS,
  type Direction,
  DIRECTION_COUNT,
  EAST,
  hasLink,
  link,
  linkCount,
  NORTH,
  onlyLink,
  opposite,
  type Sides,
  SOUTH,
  WEST,
} from "./direction.ts";
import type { Effort } from "./effort.ts";
import {
  acrossTrack,
  cellOfTrack,
  downTrack,
  type Floor,
  NO_WIRE,
  NOBODY,
  STRAIGHT_ACROSS,
  STRAIGHT_DOWN,
} from "./floor.ts";
import { BORDER, Maze, NO_PIECE, NO_TRACK } from "./maze.ts";
import { cellOfStretch, sidesOfStretch, stretchOf, type Wire } from "./plan.ts";
import { stubsOf, wireWithoutSearch } from "./stubs.ts";

export interface Mending {
  /** The wire to start from. */
  from: Wire;
  /** How many cells are taken up behind each cut, at most. */
  trim: number;
  /** Whether it is cut where it would clash with other wire. Under a thing it always is. */
  avoidsClashes: boolean;
  /** The most that the floor may cost afterwards. */
  limit: number;
}

/** A scratch cell holds its links, then its stubs, then these flags. */
const STUB_SHIFT = 4, PRESENT = 1 << 8, HELD = 1 << 9;
const sidesOf = (mark: number): Sides => (mark | mark >> STUB_SHIFT) & ALL_LINKS;

interface Piece {
  id: number;
  cells: number[];
  /** Where it is best left from: a cut end if it has one. */
  tip: number;
}

export class Mender {
  #marks = new Uint16Array(0);
  #pieceIds = new Int32Array(0);
  #maze: Maze;
  #floor!: Floor;
  /** Every cell that has been marked, some of them twice. */
  #cells: number[] = [];

  constructor(readonly effort: Effort) {
    this.#maze = new Maze(this.#pieceIds, effort);
  }

  /** Gives a net a whole wire in place of the one that it has, or none and false if that would pass the limit. */
  mend(floor: Floor, net: number, mending: Mending): boolean {
    floor.setWire(net, NO_WIRE);
    const wire = wireWithoutSearch(floor, net) ?? this.#route(floor, net, mending);
    if (wire) floor.setWire(net, wire);
    return wire !== undefined && floor.cost <= mending.limit;
  }

  #route(floor: Floor, net: number, mending: Mending): Wire | undefined {
    this.#prepare(floor);
    this.#copy(mending);
    for (const stub of stubsOf(floor, net)) {
      this.#mark(cellOfStretch(stub), HELD | sidesOfStretch(stub) << STUB_SHIFT);
    }
    this.#dropBrokenLinks();
    this.#trim(mending.trim);
    const pieces = this.#findPieces(), budget = mending.limit - floor.cost;
    const isWhole = this.#joinAll(pieces, budget) && this.#reachPins(pieces[0], net, budget);
    this.#trim(Infinity);
    const wire = this.#takeWire();
    return isWhole ? wire : undefined;
  }

  #prepare(floor: Floor): void {
    this.#floor = floor;
    if (floor.size <= this.#marks.length) return;
    const size = Math.ceil(floor.size * 1.25);
    this.#marks = new Uint16Array(size);
    this.#pieceIds = new Int32Array(size);
    this.#maze = new Maze(this.#pieceIds, this.effort);
  }

  #mark(cell: number, mark: number): void {
    if (!this.#marks[cell]) this.#cells.push(cell);
    this.#marks[cell] |= PRESENT | mark;
  }

  #copy({ from, avoidsClashes }: Mending): void {
    const floor = this.#floor;
    for (const stretch of from) {
      const cell = cellOfStretch(stretch);
      if (floor.occupant[cell] !== NOBODY || (avoidsClashes && floor.wouldClash(stretch))) continue;
      this.#mark(cell, sidesOfStretch(stretch));
    }
  }

  #dropBrokenLinks(): void {
    const marks = this.#marks, { step } = this.#floor;
    for (const cell of this.#cells) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (hasLink(marks[cell], direction) && !hasLink(marks[cell + step[direction]], opposite(direction))) {
          marks[cell] &= ~link(direction);
        }
      }
    }
  }

  #leadsNowhere(cell: number): boolean {
    const mark = this.#marks[cell];
    if (!mark || mark & HELD) return false;
    return linkCount(mark & ALL_LINKS) <= (this.#floor.isRing[cell] ? 0 : 1);
  }

  #trim(length: number): void {
    const marks = this.#marks;
    for (let cell of this.#cells.filter((cell) => this.#leadsNowhere(cell))) {
      for (let taken = 0; taken < length && this.#leadsNowhere(cell); taken++) {
        const links = marks[cell] & ALL_LINKS;
        marks[cell] = 0;
        if (!links) break;
        cell += this.#floor.step[onlyLink(links)];
        marks[cell] &= ~link(opposite(onlyLink(links)));
      }
    }
  }

  /** Those that serve a terminal. The rest are dropped. */
  #findPieces(): Piece[] {
    const marks = this.#marks, ids = this.#pieceIds, { step } = this.#floor, pieces: Piece[] = [];
    for (const first of this.#cells) {
      if (!(marks[first] & HELD) || ids[first] !== NO_PIECE) continue;
      const piece = { id: pieces.length + 1, cells: [first], tip: first };
      ids[first] = piece.id;
      // The list grows while it is walked.
      for (const cell of piece.cells) {
        if (this.#leadsNowhere(cell)) piece.tip = cell;
        for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
          const next = cell + step[direction];
          if (!hasLink(marks[cell], direction) || ids[next] !== NO_PIECE) continue;
          ids[next] = piece.id;
          piece.cells.push(next);
        }
      }
      pieces.push(piece);
    }
    for (const cell of this.#cells) if (ids[cell] === NO_PIECE) marks[cell] = 0;
    return pieces;
  }

  #joinAll(pieces: Piece[], budget: number): boolean {
    while (pieces.length > 1) {
      const smallest = pieces.reduce((a, b) => b.cells.length < a.cells.length ? b : a);
      pieces.splice(pieces.indexOf(smallest), 1);
      const goal = this.#extend(smallest, this.#nearestCell(smallest.tip, pieces), budget);
      if (goal === NO_TRACK) return false;
      const reached = pieces.find(({ id }) => id === this.#pieceIds[cellOfTrack(goal)])!;
      for (const cell of smallest.cells) {
        this.#pieceIds[cell] = reached.id;
        reached.cells.push(cell);
      }
    }
    return true;
  }

  #reachPins(piece: Piece, net: number, budget: number): boolean {
    const { plan, isRing } = this.#floor, wanted = plan.nets[net].pins.length;
    if (wanted === 0) return true;
    for (let count = piece.cells.filter((cell) => isRing[cell]).length; count < wanted; count++) {
      if (this.#extend(piece, BORDER, budget) === NO_TRACK) return false;
    }
    return true;
  }

  #nearestCell(from: number, pieces: Piece[]): number {
    const { stride, isRing } = this.#floor, row = from / stride | 0, column = from % stride;
    let nearest = from, least = Infinity;
    for (const { cells } of pieces) {
      for (const cell of cells) {
        const distance = Math.abs((cell / stride | 0) - row) + Math.abs(cell % stride - column);
        if (distance >= least || isRing[cell]) continue;
        least = distance;
        nearest = cell;
      }
      this.effort.work += cells.length >> 3;
    }
    return nearest;
  }

  /** Adds a path to a piece, and returns the track where that ends. */
  #extend(piece: Piece, aim: number, budget: number): number {
    const floor = this.#floor, maze = this.#maze;
    maze.begin(floor, piece.id, aim, budget);
    for (const cell of piece.cells) {
      if (floor.isRing[cell]) continue;
      const sides = sidesOf(this.#marks[cell]), down = downTrack(cell), across = acrossTrack(cell);
      maze.startAt(down, sides & STRAIGHT_DOWN ? 0 : floor.priceOf(down));
      maze.startAt(across, sides & STRAIGHT_ACROSS ? 0 : floor.priceOf(across));
    }
    const goal = maze.run();
    for (let track = goal; track !== NO_TRACK; track = maze.previous[track]) {
      const cell = cellOfTrack(track), before = maze.previous[track];
      if (this.#pieceIds[cell] === NO_PIECE) {
        this.#pieceIds[cell] = piece.id;
        piece.cells.push(cell);
      }
      if (before === NO_TRACK || cellOfTrack(before) === cell) continue;
      const direction = directionBetween(cellOfTrack(before), cell);
      this.#mark(cellOfTrack(before), link(direction));
      this.#mark(cell, link(opposite(direction)));
    }
    return goal;
  }

  /** Leaves the scratch board empty. */
  #takeWire(): Wire {
    const wire: number[] = [];
    for (const cell of this.#cells) {
      if (this.#marks[cell]) wire.push(stretchOf(cell, sidesOf(this.#marks[cell])));
      this.#marks[cell] = 0;
      this.#pieceIds[cell] = NO_PIECE;
    }
    this.effort.work += 10 + this.#cells.length * 2;
    this.#cells = [];
    return wire;
  }
}

function directionBetween(from: number, to: number): Direction {
  if (to > from) return to === from + 1 ? EAST : SOUTH;
  return to === from - 1 ? WEST : NORTH;
}
