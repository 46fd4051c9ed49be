// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/home.ts";
import * as ja from "../ja/home.ts";

export const HOME_TEXT: Localised<typeof en> = {
  en,
  ja,
};
