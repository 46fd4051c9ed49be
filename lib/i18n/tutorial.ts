import * as en from "./en/tutorial.ts";
import * as ja from "./ja/tutorial.ts";
import type { Localised } from "./language.ts";

export const TUTORIAL_TEXT: Localised<typeof en> = { en, ja };
