// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/middle.ts";
import * as ja from "../ja/middle.ts";

export const MIDDLE_TEXT: Localised<typeof en> = {
  en,
  ja,
};
