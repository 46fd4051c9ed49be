// The words that explain a stage's record, which live in stages/STAGE/LANGUAGE/golf.ts.
import type { Language } from "../lib/i18n/language.ts";

export interface Golf {
  /** How the record saves its room. It is also the first hint below par, so it must make sense with no board in view. */
  idea: string;
  /** One for each cue of the stage's tour.ts. `Backticks` mark nets. */
  captions: string[];
}

/** By stage id, for the stages that have a tour. */
export async function loadGolf(language: Language): Promise<Record<string, Golf>> {
  return (await import(`./generated/${language}/golf.ts`)).GOLF;
}
