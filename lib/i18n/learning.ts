import * as en from "./en/learning.ts";
import * as ja from "./ja/learning.ts";
import type { Localised } from "./language.ts";

export const LEARNING_TEXT: Localised<typeof en> = { en, ja };
