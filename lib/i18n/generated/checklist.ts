// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/checklist.ts";
import * as ja from "../ja/checklist.ts";

export const CHECKLIST_TEXT: Localised<typeof en> = {
  en,
  ja,
};
