// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/rivals.ts";
import * as ja from "../ja/rivals.ts";

export const RIVALS_TEXT: Localised<typeof en> = {
  en,
  ja,
};
