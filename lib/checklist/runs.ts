// What a line of a checklist is tested with.
import type { PinField, Values } from "../game/pins.ts";
import { Random } from "../game/random.ts";
import { type Expectation, Specification, type Stage } from "../game/stage.ts";
import type { Line } from "./checklist.ts";

const SEED = 1938;
/** Enough for a count to wrap round, and for each of the CPU's computations to come up several times. */
const INPUTS_DRAWN = 800;
/** Random bytes are seldom zero, and seldom carry far. */
const EDGE_BYTES = [0, 1, 127, 128, 255];

/** The stage's specification, blind to the outputs that the line doesn't watch. */
export class LineSpecification extends Specification {
  readonly #watched: number;

  constructor(stage: Stage, readonly line: Line) {
    super(stage);
    this.#watched = line.watches.reduce((bits, name) => bits | this.outputs.mask(name), 0);
  }

  override expect(stored: number, inputs: number): Expectation {
    const { expected, checked } = super.expect(stored, inputs);
    return { expected: expected & this.#watched, checked: checked & this.#watched };
  }

  tries(inputs: number): boolean {
    return this.line.tries(this.inputs.unpack(inputs));
  }

  /** Whether a run keeps to what the line tries, after its power-on. */
  covers(run: number[]): boolean {
    return run.every((inputs, step) => step === 0 && inputs === 0 || this.tries(inputs));
  }

  /** The run of the line's example. */
  exampleRun(): number[] {
    return this.#runThrough(this.line.example.map((values) => this.inputs.pack(values)));
  }

  /** For each of the example's inputs: the step of `exampleRun` at which they take effect, and what must come out. */
  exampleRows(): ({ values: Values; step: number } & Expectation)[] {
    const run = this.exampleRun();
    let stored = 0;
    return this.line.example.map((values, row) => {
      const step = this.clock ? 3 * row + 2 : row + 1;
      stored = this.next(stored, run[step - 1], run[step]);
      return { values, step, ...this.expect(stored, run[step]) };
    });
  }

  /** A long run of inputs that the line tries. It is the same for every board. */
  drawnRun(): number[] {
    const random = new Random(SEED), drawn: number[] = [];
    const valueFor = ({ width }: PinField): number =>
      width === 8 && random.below(4) === 0 ? random.pick(EDGE_BYTES) : random.below(2 ** width);
    while (drawn.length < INPUTS_DRAWN) {
      const inputs = this.inputs.fields.reduce((bits, field) => bits | valueFor(field) << field.shift, 0);
      if (this.tries(inputs)) drawn.push(inputs & ~this.clock);
    }
    return this.#runThrough(drawn);
  }

  /** Powers on, and sets each of the inputs in turn. If there is a clock, it goes up and down after each. */
  #runThrough(settings: number[]): number[] {
    return [0, ...settings.flatMap((inputs) => this.clock ? [inputs, inputs | this.clock, inputs] : inputs)];
  }
}
