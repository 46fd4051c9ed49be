// Asks the solver for a whole board at once. docs/search.md says what a refutation assumes.
import type { Design, Size } from "../../lib/game/model.ts";
import { Specification, type Stage } from "../../lib/game/stage.ts";
import { judge } from "../../lib/game/testing/boards.ts";
import type { Run } from "../../lib/game/verify/report.ts";
import { type Answer, FALSE, type Literal, type Solve } from "./cnf.ts";
import { FOUR, UnknownBoard } from "./unknown-board.ts";

/** The steps that a board is required to get right. Runs that begin alike share their clauses. */
class RequiredSteps {
  /** By the inputs since power-on: whether each cell is then a relay that drives 1. */
  readonly #rests = new Map<string, Literal[]>();

  constructor(readonly board: UnknownBoard, readonly rounds: number) {}

  /** Says whether the run held anything new. */
  add(run: Run): boolean {
    const { spec, cells } = this.board, before = this.#rests.size;
    const sequence = run.map((step) => step.inputs);
    // A board without feedback is tested with no power-on, which boards with feedback are entitled to.
    if (!spec.allowsPowerOn(sequence[0])) sequence.unshift(0);
    let driving = cells.map(() => FALSE), stored = 0;
    sequence.forEach((inputs, i) => {
      if (i > 0) stored = spec.next(stored, sequence[i - 1], inputs);
      const key = sequence.slice(0, i + 1).join();
      driving = this.#rests.get(key) ?? this.#step(driving, inputs, spec.expect(stored, inputs).expected);
      this.#rests.set(key, driving);
    });
    return this.#rests.size > before;
  }

  #step(driving: Literal[], inputs: number, expected: number): Literal[] {
    const { board } = this, { cnf, cells } = board;
    const high = board.inputs.map((_, bit) => (inputs >> bit & 1) === 1);
    for (let round = 1;; round++) {
      const emit = cells.flatMap((cell, i) =>
        cell.out.map((out) => cnf.or([cell.one, cnf.and(out, driving[i])]))
      );
      const { arrives, leaves } = board.spread(emit, high);
      const closed = cells.map((cell, i) => {
        const isClosed = cnf.variable();
        cnf.require(cell.relay, -isClosed);
        for (const a of FOUR) {
          cnf.equal(isClosed, -arrives[i * 4 + a], cnf.and(cell.coil[a], cell.defaultOn));
          cnf.equal(isClosed, arrives[i * 4 + a], cnf.and(cell.coil[a], -cell.defaultOn));
        }
        return isClosed;
      });
      const next = cells.map((cell, i) => cnf.and(closed[i], this.#read(cell.in, arrives, i)));
      if (round < this.rounds) {
        driving = next;
        continue;
      }
      next.forEach((literal, i) => cnf.equal(literal, driving[i]));
      board.outputs.forEach((pin, bit) =>
        board.slots.forEach(({ port }, slot) =>
          cnf.require(-pin[slot], expected >> bit & 1 ? leaves[port] : -leaves[port])
        )
      );
      this.#forbidShorts(high, closed, leaves, arrives);
      return driving;
    }
  }

  #read(terminal: Literal[], arrives: Literal[], cell: number): Literal {
    const { cnf } = this.board;
    return cnf.or(FOUR.map((a) => cnf.and(terminal[a], arrives[cell * 4 + a])));
  }

  /** A 0 matters only at rest. One that a loop is holding may be missed, and is left to the verifier. */
  #forbidShorts(high: boolean[], closed: Literal[], leaves: Literal[], arrives: Literal[]): void {
    const { board } = this, { cnf, cells } = board;
    const driving = cells.map(() => cnf.variable());
    const emit = cells.flatMap((cell, i) => cell.out.map((out) => cnf.and(out, driving[i])));
    const low = board.spread(emit, high.map((isHigh) => !isHigh));
    cells.forEach((cell, i) =>
      cnf.equal(driving[i], cnf.and(closed[i], this.#read(cell.in, low.arrives, i)))
    );
    board.connected.forEach((isConnected, port) => {
      cnf.require(-isConnected, -low.leaves[port], -arrives[port]);
      cnf.require(-isConnected, -low.arrives[port], -leaves[port]);
    });
  }
}

/** Finds a passing board of this size among those that rest within `rounds`, or shows that there is none. */
export function synthesise(stage: Stage, size: Size, rounds: number, solve: Solve): Answer<Design> {
  const board = new UnknownBoard(new Specification(stage), size), steps = new RequiredSteps(board, rounds);
  for (;;) {
    const solution = solve(board.cnf);
    if (typeof solution === "string") return solution;
    const design = board.designOf(solution), { verdict, failure, runs } = judge(stage, design);
    if (verdict === "pass") return design;
    // Each call starts the solver afresh, so a small truth table or a script is best given whole.
    const isMemoryless = stage.behaviour.kind === "memoryless";
    const readable = isMemoryless ? runs.flat().map((step) => [step]) : runs;
    if (readable.filter((run) => steps.add(run)).length) continue;
    if (!steps.add(failure!)) board.forbid(solution);
  }
}

/** Every shape with an area below the limit fits in one of these, turned if need be. */
export function largestShapesBelow(limit: number): Size[] {
  const shapes: Size[] = [];
  for (let height = 1; height * height < limit; height++) {
    shapes.push({ width: Math.floor((limit - 1) / height), height });
  }
  return shapes.filter(({ width }, i) => width !== shapes[i + 1]?.width);
}
