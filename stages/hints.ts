import type { Localised } from "../lib/i18n/language.ts";

/** A stage's three hints, from a nudge to a circuit diagram. `backticks` mark pin names. */
export interface Hints {
  nudge: Localised;
  plan: Localised;
  /** Says how to read the diagram, and how its blocks are arranged to reach par. */
  caption: Localised;
}
