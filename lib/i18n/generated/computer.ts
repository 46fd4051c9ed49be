// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/computer.ts";
import * as ja from "../ja/computer.ts";

export const COMPUTER_TEXT: Localised<typeof en> = {
  en,
  ja,
};
