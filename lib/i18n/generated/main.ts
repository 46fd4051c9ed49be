// Written by `npm run records`. Don't edit.
import type { Localised } from "../language.ts";
import * as en from "../en/index.ts";
import * as ja from "../ja/index.ts";

export const TEXT: Localised<typeof en> = {
  en,
  ja,
};
