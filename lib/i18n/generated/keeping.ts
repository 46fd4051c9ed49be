// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/keeping.ts";
import * as ja from "../ja/keeping.ts";

export const KEEPING_TEXT: Localised<typeof en> = {
  en,
  ja,
};
