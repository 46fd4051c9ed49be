import type { Bits, ByteLogic } from "../stage-formulas.ts";
import { constant, FALSE, type Formula, negatedIf, not, TRUE } from "./formula.ts";
import type { FormulaGraph } from "./graph.ts";

/** Arithmetic on the formulas of one graph. */
export class GraphLogic implements ByteLogic {
  constructor(readonly graph: FormulaGraph) {}

  constant(value: number, width = 8): Bits {
    return Array.from({ length: width }, (_, bit) => constant((value >> bit & 1) === 1));
  }

  equals(bits: Bits, value: number): Formula {
    return not(this.graph.any(bits.map((formula, bit) => negatedIf((value >> bit & 1) === 1, formula))));
  }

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
