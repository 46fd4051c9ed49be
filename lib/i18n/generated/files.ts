// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/files.ts";
import * as ja from "../ja/files.ts";

export const FILES_TEXT: Localised<typeof en> = {
  en,
  ja,
};
