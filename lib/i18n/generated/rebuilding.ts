// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/rebuilding.ts";
import * as ja from "../ja/rebuilding.ts";

export const REBUILDING_TEXT: Localised<typeof en> = {
  en,
  ja,
};
