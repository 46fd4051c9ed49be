import { type Golf, loadGolf } from "../../../stages/golf.ts";
import { useLoaded } from "../../kit/lazy.tsx";
import { language } from "../../kit/text.ts";

/** What is said of a stage's record in the player's language, once it has been downloaded. */
export function useGolf(stageId: string): Golf | undefined {
  return useLoaded(() => loadGolf(language.value), language.value)?.[stageId];
}
