import type { Localised } from "./language.ts";
import type { Text } from "./text.ts";

/** A page downloads only the language that it shows. */
export const LOAD_TEXT: Localised<() => Promise<Text>> = {
  en: () => import("./en/index.ts"),
  ja: () => import("./ja/index.ts"),
};
