// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/registered.ts";
import * as ja from "../ja/registered.ts";

export const REGISTERED_TEXT: Localised<typeof en> = {
  en,
  ja,
};
