import type { Localised } from "../lib/i18n/language.ts";

/** A stage's three hints, from a nudge to a circuit diagram. `backticks` mark pin names. */
export interface Hints {
  nudge: Localised;
  plan: Localised;
  /** Says how to read the diagram, and how its blocks are arranged to reach par. */
  caption: Localised;
  /**
   * The circuit of the par board, a block to a line: `outputs = BLOCK(inputs)`, as in `s: sum, c = HALF ADDER(a, b: y)`.
   * Each item is `pin: net`, or one name for both. `1` is the constant, a net with two drivers is tied, and a
   * net written `x[]` is a bus. `relay-on`, `relay-off` and `split` are the primitives.
   */
  diagram: string;
}
