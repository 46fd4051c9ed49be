import type { Language } from "./language.ts";
import type { Text } from "./text.ts";

/** A page downloads only the language that it shows. */
export const loadText = (language: Language): Promise<Text> => import(`./${language}/index.ts`);
