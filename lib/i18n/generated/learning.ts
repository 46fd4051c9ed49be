// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/learning.ts";
import * as ja from "../ja/learning.ts";

export const LEARNING_TEXT: Localised<typeof en> = {
  en,
  ja,
};
