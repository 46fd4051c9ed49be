import { area } from "../game/model.ts";
import { type Draft, draftCopyOf, originOf, type SavedPart } from "../save/save.ts";
import type { App } from "./app.ts";

/** The player's boards that use a larger part from the same stage as this one. */
export function boardsUsingLarger(app: App, part: SavedPart): { draft: Draft; isPart: boolean }[] {
  // Workbench parts have nothing in common but where they were made.
  if (part.stageId === app.stages.workbench.id) return [];
  const { parts, drafts } = app.save.library.value;
  const usesLarger = ({ uses }: { uses: string[] }): boolean =>
    uses.some((id) => {
      const used = parts.get(id)?.details;
      return used?.stageId === part.stageId && area(used) > area(part);
    });
  const ownParts = [...parts.values()].filter((user) => originOf(user.details) === "own" && usesLarger(user));
  const unregistered = [...drafts.values()].filter(usesLarger).flatMap((user) => user.whole() ?? [])
    .filter((draft) => !app.parts.registeredAs(draft));
  return [
    ...ownParts.flatMap((user) => user.whole() ?? []).map((user) => ({
      draft: draftCopyOf(user),
      isPart: true,
    })),
    ...unregistered.map((draft) => ({ draft, isPart: false })),
  ].filter(({ draft }) => app.stages.toBuild(draft.stageId));
}
