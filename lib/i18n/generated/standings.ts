// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/standings.ts";
import * as ja from "../ja/standings.ts";

export const STANDINGS_TEXT: Localised<typeof en> = {
  en,
  ja,
};
