// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/causes.ts";
import * as ja from "../ja/causes.ts";

export const CAUSES_TEXT: Localised<typeof en> = {
  en,
  ja,
};
