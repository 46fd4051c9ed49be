// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/tutorial.ts";
import * as ja from "../ja/tutorial.ts";

export const TUTORIAL_TEXT: Localised<typeof en> = {
  en,
  ja,
};
