// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/posting.ts";
import * as ja from "../ja/posting.ts";

export const POSTING_TEXT: Localised<typeof en> = {
  en,
  ja,
};
