import type { StageFormulas } from "./stage-formulas.ts";
import { pinWidth } from "./model.ts";
import type { Netlist } from "./netlist.ts";
import { PinLayout, type PinSpec, type Values } from "./pins.ts";
import type { Random } from "./random.ts";

/** Outputs that are left out are not checked. Values wrap at their pin's width. */
export type Outputs = Partial<Values>;

/** Steps from one power-on, each naming only the inputs that it changes. The first is the power-on. */
export type Script = Values[];

export interface Memoryless {
  kind: "memoryless";
  outputs(inputs: Values): Outputs;
  /** Cases to show where the truth table is too long to read. */
  examples?: Values[];
}

/** What a stage remembers is one integer, 0 at power-on. */
interface Remembering {
  next(stored: number, inputs: Values): number;
  outputs(stored: number, inputs: Values): Outputs;
  scripts: Script[];
}

/** `next` applies after every step. */
export interface Latch extends Remembering {
  kind: "latch";
  allows?(inputs: Values): boolean;
}

/** `next` applies when `clk` rises. */
export interface Clocked extends Remembering {
  kind: "clocked";
  /** For a stage with too many states to explore them all. */
  longRun?: LongRun;
  /** What a proof holds a board to, where the long run is only a sample. */
  formulas?: StageFormulas;
}

/** Given what is stored when it starts, the inputs to hold at each of some rising edges. */
export type Exercise = (stored: number) => Values[];

export interface LongRun {
  exercises(random: Random): Exercise[];
  /** Inputs that bring something stored to the outputs without a clock edge. */
  peek?(random: Random): Values;
}

/** Each part of an `Expectation`, by packed inputs. */
export type Table = Record<keyof Expectation, Int32Array>;

export interface Tabled extends Pick<Memoryless, "kind" | "examples"> {
  table: Table;
}

/** Only some runs are specified. What is "stored" is the node of `tree` that the steps before the last lead to. */
export interface Scripted {
  kind: "scripted";
  runs: number[][];
  tree: Map<number, Expectation & { next: number }>[];
}

/** What a circuit does on the runs that it is asked about. Each run so far is a numbered moment, and 0 is before power-on. */
export interface ReferenceRuns {
  momentAfter(moment: number, inputs: number): number;
  outputsAfter(moment: number, inputs: number): number;
}

/** The outputs must be those of a circuit. What is "stored" is the moment of `ReferenceRuns` before the last step. */
type Like<Kind> = Omit<Kind, "next" | "outputs"> & { reference: Netlist; startRuns(): ReferenceRuns };

export type Behaviour =
  | Memoryless
  | Tabled
  | Latch
  | Clocked
  | Scripted
  | Like<Memoryless>
  | Like<Latch>
  | Like<Clocked>;

export const isClock = (pin: PinSpec): boolean => pin.name === "clk" && pinWidth(pin) === 1;

/** What the verifier needs to know of a stage. */
export interface Stage {
  id: string;
  inputs: PinSpec[];
  outputs: PinSpec[];
  /** The longest side that a board may have. */
  maxSide: number;
  behaviour: Behaviour;
}

/** What the outputs must be after a step, packed. Only the bits in `checked` count. */
export interface Expectation {
  expected: number;
  checked: number;
}

/** A stage's behaviour in terms of packed inputs and outputs. */
export class Specification {
  readonly inputs: PinLayout;
  readonly outputs: PinLayout;
  /** The clock's bit among the inputs, or 0. */
  readonly clock: number;
  readonly behaviour: Behaviour;
  readonly #unpack: (inputs: number) => Readonly<Values>;
  #referenceRuns?: ReferenceRuns;

  constructor(stage: Stage) {
    this.inputs = new PinLayout(stage.inputs);
    this.outputs = new PinLayout(stage.outputs);
    this.behaviour = stage.behaviour;
    this.#unpack = this.inputs.reusingUnpacker();
    const hasClock = stage.behaviour.kind === "clocked" ||
      (stage.behaviour.kind === "scripted" && stage.inputs.some(isClock));
    this.clock = hasClock ? this.inputs.mask("clk") : 0;
  }

  /** What is stored after the inputs go from `before` to `after`. */
  next(stored: number, before: number, after: number): number {
    const { behaviour } = this;
    if (behaviour.kind === "memoryless") return 0;
    if (behaviour.kind === "scripted") return behaviour.tree[stored]?.get(before)?.next ?? -1;
    if ("reference" in behaviour) return this.#runsOf(behaviour).momentAfter(stored, before);
    const takesEffect = behaviour.kind === "latch" || (after & ~before & this.clock) !== 0;
    return takesEffect ? behaviour.next(stored, this.#unpack(after)) : stored;
  }

  expect(stored: number, inputs: number): Expectation {
    const { behaviour } = this;
    if ("table" in behaviour) {
      const { expected, checked } = behaviour.table;
      return { expected: expected[inputs], checked: checked[inputs] };
    }
    if (behaviour.kind === "scripted") {
      return behaviour.tree[stored]?.get(inputs) ?? { expected: 0, checked: 0 };
    }
    if ("reference" in behaviour) {
      const expected = this.#runsOf(behaviour).outputsAfter(stored, inputs);
      return { expected, checked: 2 ** this.outputs.bits - 1 };
    }
    const values = this.#unpack(inputs);
    const outputs = behaviour.kind === "memoryless"
      ? behaviour.outputs(values)
      : behaviour.outputs(stored, values);
    const { fields } = this.outputs;
    let expected = 0, checked = 0;
    for (let i = 0; i < fields.length; i++) {
      const { name, shift, mask } = fields[i], value = outputs[name];
      if (typeof value !== "number") continue;
      expected |= value << shift & mask;
      checked |= mask;
    }
    return { expected, checked };
  }

  allowsPowerOn(inputs: number): boolean {
    return this.clock ? (inputs & this.clock) === 0 : inputs === 0;
  }

  allowsStep(before: number, after: number): boolean {
    const changed = before ^ after;
    if (this.behaviour.kind === "latch") {
      return (changed & changed - 1) === 0 && (this.behaviour.allows?.(this.#unpack(after)) ?? true);
    }
    return changed === this.clock || (changed & this.clock) === 0;
  }

  #runsOf(behaviour: Like<unknown>): ReferenceRuns {
    return this.#referenceRuns ??= behaviour.startRuns();
  }
}
