// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/datasheet.ts";
import * as ja from "../ja/datasheet.ts";

export const DATASHEET_TEXT: Localised<typeof en> = {
  en,
  ja,
};
