// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/golf.ts";
import * as ja from "../ja/golf.ts";

export const GOLF_TEXT: Localised<typeof en> = {
  en,
  ja,
};
