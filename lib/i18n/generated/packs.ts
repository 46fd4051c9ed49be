// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/packs.ts";
import * as ja from "../ja/packs.ts";

export const PACKS_TEXT: Localised<typeof en> = {
  en,
  ja,
};
