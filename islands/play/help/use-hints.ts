import { type Hints, loadHints } from "../../../stages/text.ts";
import { useLoaded } from "../../kit/lazy.tsx";
import { language } from "../../kit/text.ts";

/** A stage's hints in the player's language, once they have been downloaded. */
export function useHints(stageId: string): Hints | undefined {
  return useLoaded(() => loadHints(language.value), language.value)?.[stageId];
}
