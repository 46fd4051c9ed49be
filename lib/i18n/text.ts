import * as en from "./en/index.ts";
import * as ja from "./ja/index.ts";
import type { Localised } from "./language.ts";

/** Everything that a player reads, but for the stages' own text. English sets the shape. */
export type Text = typeof en;

export const TEXT: Localised<Text> = { en, ja };
