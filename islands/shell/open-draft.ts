import { MAX_SIDE } from "../../lib/game/limits.ts";
import { sizeProblem } from "../../lib/game/wiring.ts";
import { describeProblem } from "../../lib/i18n/describe.ts";
import { text } from "./settings.ts";
import { toast } from "./toast.tsx";
import { fingerprint } from "../../lib/save/identity.ts";
import type { Draft } from "../../lib/save/save.ts";
import { stageUrl } from "./links.ts";
import { store } from "./save.ts";

/** Makes a board its stage's open draft, beside the others, and goes there. One that is there already is reused. */
export function openAsDraft(draft: Draft): void {
  const problem = sizeProblem(draft.design, MAX_SIDE.any);
  if (problem) return toast(describeProblem(text.value, problem, () => undefined));
  const library = store.refresh();
  const hashOf = ({ design }: Draft): string => library.hasher.board(fingerprint(design));
  const hash = hashOf(draft);
  const [key, twin] =
    library.draftsOf(draft.stageId).find(([, other]) => other.whole() && hashOf(other.whole()!) === hash) ??
      [];
  if (twin) store.putDraft(twin.whole()!, { key: key!, raw: twin.raw });
  else store.putDraft(draft);
  location.href = stageUrl(draft.stageId);
}
