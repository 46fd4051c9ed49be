// The layout engine's path search, on a board as it stands: no wire gives way. It is quick enough to follow a pointer,
// as it looks only at the cells that the search comes to. `make-way.ts` takes over where this finds nothing.
import { cellKey, isVertical, neighbour, type Point, type Side } from "../game/model.ts";
import { Effort } from "../layout/effort.ts";
import { acrossTrack, cellOfTrack, downTrack, Floor, isAcrossTrack, STEP } from "../layout/floor.ts";
import { Maze, NO_PIECE, NO_TRACK } from "../layout/maze.ts";
import { cellAt, pointOf } from "../layout/plan.ts";
import { WAY_OUT } from "../layout/way-out.ts";
import { sidesOf } from "./stroke.ts";
import { type End, endKey, type Survey } from "./survey.ts";

/** More than a whole path may cost. */
const CLOSED = 1 << 24;
/** The toll for leaving a terminal no way out: only a path with no other way pays it. */
const WALLING_IN = 250 * STEP;
const START = 1, GOAL = 2;

/** A cell where a path may begin or end. With a side, the path has to leave the cell by it, to meet a terminal. */
export type Gate = Point & { side?: Side };

/** Its tables are as large as the board, so one is shared. */
let maze = new Maze(new Int32Array(0), new Effort(0));

/** Holds nothing itself, and asks the survey what each track costs. */
export class OpenFloor extends Floor {
  readonly #wayOutTolls = new Map<number, number>();
  /** The cells of wire where the path may branch off. */
  readonly #branches = new Set<number>();
  #patience = Infinity;

  constructor(readonly survey: Survey) {
    const { width, height } = survey.design;
    super({ things: [], nets: [], pins: [] }, { width, height, spots: [], wires: [], looseEnds: [] });
  }

  /** Whether the last search stopped for want of patience, and not of ways. */
  get gaveUp(): boolean {
    return this.#patience < 0;
  }

  /** Makes it dear to take the way out of each terminal that has no wire yet, other than some. */
  protectTerminals(exempt: ReadonlySet<string>): void {
    const { survey } = this;
    // A constant has sides to spare.
    const constants = new Set(survey.design.placements.filter((at) => at.componentId === "one").map(cellKey));
    this.#wayOutTolls.clear();
    for (const terminal of survey.terminals) {
      if (survey.isConnected(terminal) || exempt.has(endKey(terminal))) continue;
      const free = this.#freeCellsBefore(terminal), isNeeded = !constants.has(cellKey(terminal));
      free.forEach((cell, i) => this.#charge(cell, terminal.side, WAY_OUT[i] * STEP));
      if (!free.length || !isNeeded) continue;
      this.#charge(free[0], terminal.side, WALLING_IN);
      // Its own wire will have to turn in this cell, so no other may even pass.
      if (free.length === 1) this.#charge(free[0], isVertical(terminal.side) ? "e" : "n", WALLING_IN);
    }
  }

  override priceOf(track: number): number {
    const cell = cellOfTrack(track);
    if (this.#patience-- <= 0) return CLOSED;
    if (this.#branches.has(cell)) return STEP;
    const at = pointOf(this, cell), wire = this.survey.wireAt(at);
    if (!this.survey.takesWire(at)) return CLOSED;
    if (!wire) return STEP + (this.#wayOutTolls.get(track) ?? 0);
    return this.#canCross(at, isAcrossTrack(track) ? "e" : "n") ? 2 * STEP : CLOSED;
  }

  /** The cells of the cheapest path between two sets of gates. `patience` is how many prices may be asked. */
  search(from: Gate[], to: Gate[], patience: number): Point[] | undefined {
    if (maze.pieces.length < this.size) maze = new Maze(new Int32Array(this.size), maze.effort);
    this.#patience = Infinity;
    this.#branches.clear();
    const isOpen = (gate: Gate): boolean =>
      gate.side ? this.survey.takesWire(gate) && this.priceOf(this.#trackOf(gate, gate.side)) < CLOSED : true;
    const starts = from.filter(isOpen), goals = to.filter(isOpen);
    if (!starts.length || !goals.length) return undefined;

    const distance = ({ x, y }: Point): number => Math.abs(x - starts[0].x) + Math.abs(y - starts[0].y);
    const nearest = goals.reduce((a, b) => distance(b) < distance(a) ? b : a);
    for (const gate of [...starts, ...goals]) if (!gate.side) this.#branches.add(this.#cellOf(gate));
    for (const gate of starts) if (!gate.side) maze.pieces[this.#cellOf(gate)] = START;
    for (const gate of goals) maze.pieces[this.#cellOf(gate)] = GOAL;
    maze.begin(this, START, this.#cellOf(nearest), CLOSED - 1);
    for (const gate of starts) {
      for (const side of gate.side ? [gate.side] : ["n", "e"] as const) {
        maze.startAt(this.#trackOf(gate, side), this.priceOf(this.#trackOf(gate, side)));
      }
    }
    this.#patience = patience;
    const cells: number[] = [];
    for (let track = maze.run(); track !== NO_TRACK; track = maze.previous[track]) {
      if (cells.at(-1) !== cellOfTrack(track)) cells.push(cellOfTrack(track));
    }
    for (const gate of [...starts, ...goals]) maze.pieces[this.#cellOf(gate)] = NO_PIECE;
    return cells.length ? cells.reverse().map((cell) => pointOf(this, cell)) : undefined;
  }

  #cellOf({ x, y }: Point): number {
    return cellAt(this, x, y);
  }

  #trackOf(at: Point, heading: Side): number {
    return (isVertical(heading) ? downTrack : acrossTrack)(this.#cellOf(at));
  }

  #charge(at: Point, heading: Side, toll: number): void {
    const track = this.#trackOf(at, heading);
    this.#wayOutTolls.set(track, (this.#wayOutTolls.get(track) ?? 0) + toll);
  }

  #canCross(at: Point, heading: Side): boolean {
    const sides = sidesOf(this.survey.wireAt(at)!);
    return sides.length === 2 && sides.every((side) => isVertical(side) !== isVertical(heading));
  }

  /** Straight ahead of a terminal, over any wire that can be crossed. */
  #freeCellsBefore({ side, ...terminal }: End): Point[] {
    const free: Point[] = [];
    for (let at = neighbour(terminal, side); this.survey.takesWire(at); at = neighbour(at, side)) {
      if (!this.survey.wireAt(at)) free.push(at);
      else if (!this.#canCross(at, side)) break;
      if (free.length === WAY_OUT.length) break;
    }
    return free;
  }
}
