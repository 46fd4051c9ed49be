import * as en from "./en/packs.ts";
import * as ja from "./ja/packs.ts";
import type { Localised } from "./language.ts";

export const PACKS_TEXT: Localised<typeof en> = { en, ja };
