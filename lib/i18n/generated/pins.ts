// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/pins.ts";
import * as ja from "../ja/pins.ts";

export const PINS_TEXT: Localised<typeof en> = {
  en,
  ja,
};
