import type { JSX } from "preact";
import { area } from "../../lib/game/model.ts";
import { type Draft, draftCopyOf, originOf, type SavedPart } from "../../lib/save/save.ts";
import { WORKBENCH } from "../../stages/workbench.ts";
import { stageOrWorkbenchOf } from "../shell/stages.ts";
import { stageUrl } from "../shell/links.ts";
import { stageName } from "../shell/parts.ts";
import { library, store } from "../shell/save.ts";
import { text } from "../shell/settings.ts";

/** The player's boards that use a larger part from the same stage. Each opens as a copy, with the swap begun. */
export function Payoff({ part }: { part: SavedPart }): JSX.Element | null {
  const t = text.value, { parts, drafts } = library.value;
  const usesLarger = ({ uses }: { uses: string[] }): boolean =>
    uses.some((id) => {
      const used = parts.get(id)?.details;
      return used?.stageId === part.stageId && area(used) > area(part);
    });
  const ownParts = [...parts.values()].filter((user) => originOf(user.details) === "own" && usesLarger(user));
  // A draft that has been registered as it stands would only be listed twice.
  const isRegistered = ({ stageId, design }: Draft): boolean =>
    ownParts.some(({ details }) =>
      details.stageId === stageId && details.width === design.width && details.height === design.height
    );
  const users = [
    ...ownParts.flatMap((user) => user.whole() ?? []).map((user) => ({
      label: user.name,
      draft: draftCopyOf(user),
    })),
    ...[...drafts.values()].filter(usesLarger).flatMap((user) => user.whole() ?? []).filter((draft) =>
      !isRegistered(draft)
    )
      .map((draft) => ({ label: t.library.draftOf(stageName(draft.stageId), draft.name), draft })),
  ].filter(({ draft }) => stageOrWorkbenchOf(draft.stageId));
  // Workbench parts have nothing in common but where they were made.
  if (!users.length || part.stageId === WORKBENCH.id) return null;

  const open = (draft: Draft): void => {
    store.putDraft({ ...draft, name: t.editing.withPart(part.name) });
    location.href = `${stageUrl(draft.stageId)}&swap=${encodeURIComponent(part.id)}`;
  };
  return (
    <div class="choices payoff">
      <p>{t.editing.payoff}</p>
      {users.map(({ label, draft }, i) => (
        <button key={i} type="button" onClick={() => open(draft)}>{label}</button>
      ))}
    </div>
  );
}
