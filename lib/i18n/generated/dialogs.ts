// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/dialogs.ts";
import * as ja from "../ja/dialogs.ts";

export const DIALOGS_TEXT: Localised<typeof en> = {
  en,
  ja,
};
