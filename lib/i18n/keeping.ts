// Text that the editor doesn't need at first has tables of its own, which load with the pages that show it.
import * as en from "./en/keeping.ts";
import * as ja from "./ja/keeping.ts";
import type { Localised } from "./language.ts";

export const KEEPING_TEXT: Localised<typeof en> = { en, ja };
