// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/mends.ts";
import * as ja from "../ja/mends.ts";

export const MENDS_TEXT: Localised<typeof en> = {
  en,
  ja,
};
