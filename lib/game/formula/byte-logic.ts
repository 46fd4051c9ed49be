// What a stage needs to state its behaviour as formulas. Stages import only the types, and the prover brings the code.
import { constant, FALSE, type Formula, negatedIf, not, TRUE } from "./formula.ts";
import type { FormulaGraph } from "./graph.ts";

/** A number as one formula for each bit, lowest first. */
export type Bits = Formula[];
export type PinBits = Record<string, Bits>;

/** A clocked stage's `next` and `outputs` for every value at once. stages/formulas.test.ts holds the two together. */
export interface StageFormulas {
  /** How many bytes are stored. They are those of the stored integer, lowest first. */
  bytes: number;
  /** Buses that choose what happens, where the others carry data. It only makes proofs quicker. */
  controls?: string[];
  next(logic: ByteLogic, stored: Bits[], inputs: PinBits): Bits[];
  outputs(logic: ByteLogic, stored: Bits[], inputs: PinBits): PinBits;
  /** For outputs that are not always checked, when they are. */
  checked?(logic: ByteLogic, inputs: PinBits): Record<string, Formula>;
  /** The inputs but clk at each of some rising edges, which lead from power-on to this being stored. */
  reach(logic: ByteLogic, stored: Bits[]): PinBits[];
}

export class ByteLogic {
  constructor(readonly graph: FormulaGraph) {}

  constant(value: number, width = 8): Bits {
    return Array.from({ length: width }, (_, bit) => constant((value >> bit & 1) === 1));
  }

  equals(bits: Bits, value: number): Formula {
    return not(this.graph.any(bits.map((formula, bit) => negatedIf((value >> bit & 1) === 1, formula))));
  }

  /** The option whose place in the list is the number `index`. */
  select(index: Bits, options: Bits[]): Bits {
    if (index.length === 0) return options[0];
    const half = options.length / 2, rest = index.slice(0, -1);
    const lower = this.select(rest, options.slice(0, half)), upper = this.select(rest, options.slice(half));
    return lower.map((formula, bit) => this.graph.choose(index.at(-1)!, upper[bit], formula));
  }

  not(a: Bits): Bits {
    return a.map(not);
  }

  bitwise(operation: "and" | "or" | "xor", a: Bits, b: Bits): Bits {
    return a.map((formula, bit) => this.graph[operation](formula, b[bit]));
  }

  add(a: Bits, b: Bits, carry: Formula = FALSE): Bits {
    return a.map((formula, bit) => {
      const differ = this.graph.xor(formula, b[bit]), sum = this.graph.xor(differ, carry);
      carry = this.graph.choose(differ, carry, formula);
      return sum;
    });
  }

  subtract(a: Bits, b: Bits): Bits {
    return this.add(a, this.not(b), TRUE);
  }
}
