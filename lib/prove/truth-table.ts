// Turns a truth table into diagrams by halving it on one variable after another. Equal halves are made once.
import { constant } from "../game/formula/formula.ts";
import type { Specification } from "../game/stage.ts";
import type { Work } from "../game/verify/report.ts";
import type { Diagram, Diagrams, Variable } from "../logic/diagrams.ts";
import { hasBit } from "./bits.ts";

/** For each output bit, what it must be and whether it is checked. */
export interface TableDiagrams {
  expected: Diagram[];
  checked: Diagram[];
}

/** Rows are read this many bits' worth at a time. */
const BITS_AT_ONCE = 10;

/** Makes one value for each pair of keys. */
function byPair<Key>(make: (a: Key, b: Key) => TableDiagrams): (a: Key, b: Key) => TableDiagrams {
  const made = new Map<Key, Map<Key, TableDiagrams>>();
  return (a, b) => {
    const withA = made.get(a) ?? made.set(a, new Map()).get(a)!;
    return withA.get(b) ?? withA.set(b, make(a, b)).get(b)!;
  };
}

export function diagramsOfTable(
  diagrams: Diagrams,
  spec: Specification,
  variables: Variable[],
): Work<TableDiagrams> {
  const order = [...variables.keys()].sort((a, b) => variables[a] - variables[b]);
  const constants = (bits: number): Diagram[] =>
    Array.from({ length: spec.outputs.bits }, (_, bit) => constant(hasBit(bits, bit)));
  const rowOf = byPair<number>((checked, expected) => ({
    expected: constants(expected),
    checked: constants(checked),
  }));
  const joins = order.map((bit) =>
    byPair<TableDiagrams>((clear, set) => {
      diagrams.budget.spend(spec.outputs.bits);
      const join = (part: keyof TableDiagrams): Diagram[] =>
        clear[part].map((ifClear, output) => diagrams.node(variables[bit], ifClear, set[part][output]));
      return { expected: join("expected"), checked: join("checked") };
    })
  );

  const read = (depth: number, inputs: number): TableDiagrams => {
    if (depth < order.length) {
      return joins[depth](read(depth + 1, inputs), read(depth + 1, inputs | 1 << order[depth]));
    }
    const { expected, checked } = spec.expect(0, inputs);
    return rowOf(checked, expected);
  };
  function* readInSlices(depth: number, inputs: number): Work<TableDiagrams> {
    const bitsLeft = order.length - depth;
    if (bitsLeft > BITS_AT_ONCE) {
      return joins[depth](
        yield* readInSlices(depth + 1, inputs),
        yield* readInSlices(depth + 1, inputs | 1 << order[depth]),
      );
    }
    yield* diagrams.budget.pace(2 ** bitsLeft);
    return read(depth, inputs);
  }
  return readInSlices(0, 0);
}
