import type { JSX } from "preact";
import { boardsUsingLarger } from "../../lib/app/payoff.ts";
import { type Draft, type SavedPart } from "../../lib/save/save.ts";
import { app } from "../kit/app.ts";
import { stageUrl } from "../kit/links.ts";
import { describeRefusal, nameOfThing } from "../kit/names.ts";
import { text } from "../kit/text.ts";
import { toast } from "../kit/toast.tsx";

/** The player's boards that use a larger part from the same stage. Each opens as a copy, with the swap begun. */
export function Payoff({ part }: { part: SavedPart }): JSX.Element | null {
  const t = text.value, users = boardsUsingLarger(app, part);
  if (!users.length) return null;
  const open = (draft: Draft): void => {
    const refusal = app.drafts.openElsewhere({ ...draft, name: t.editing.withPart(part.name) });
    if (refusal) toast(describeRefusal(refusal));
    else location.href = `${stageUrl(draft.stageId)}&swap=${encodeURIComponent(part.id)}`;
  };
  return (
    <div class="choices payoff">
      <p>{t.editing.payoff}</p>
      {users.map(({ isPart, draft }, i) => (
        <button key={i} type="button" onClick={() => open(draft)}>
          {isPart ? draft.name : nameOfThing({ ...draft, kind: "draft" })}
        </button>
      ))}
    </div>
  );
}
