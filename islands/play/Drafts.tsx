import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Session } from "../../lib/app/session/session.ts";
import { area } from "../../lib/game/model.ts";
import { DIALOGS_TEXT } from "../../lib/i18n/generated/dialogs.ts";
import { REBUILDING_TEXT } from "../../lib/i18n/generated/rebuilding.ts";
import { type Draft, draftCopyOf, originOfDraft } from "../../lib/save/save.ts";
import type { StoredDraft } from "../../lib/save/stored.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { app } from "../kit/app.ts";
import { Dialog, IconButton, NameField } from "../kit/controls.tsx";
import { discard } from "../kit/discard.ts";
import { tableOf, text } from "../kit/text.ts";
import { BinDialog } from "../parts/BinDialog.tsx";
import { play } from "./play.ts";

export function Drafts({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  const { stage } = session, t = tableOf(DIALOGS_TEXT).drafts, showsBin = useSignal(false);
  // Rebuild makes parts and leaves drafts alone, so the best board may be none of these.
  const best = app.save.library.value.part(app.progress.bestParts.value.get(stage.id)?.id ?? "");
  const nextName = (): string => app.drafts.freeName(stage.id, t.numbered);
  return (
    <Dialog title={text.value.drafts.title} onClose={onClose}>
      <p>{t.about}</p>
      <ul class="drafts">
        {app.drafts.ofStage(stage.id).map(([key, stored]) => (
          <DraftRow key={key} id={key} stored={stored} session={session} />
        ))}
      </ul>
      {best && area(best) < area(session.design.value) && (
        <button
          type="button"
          class="primary"
          onClick={() => play.openBoard(draftCopyOf(best))}
        >
          {tableOf(REBUILDING_TEXT).rebuilding.openBest(area(best))}
        </button>
      )}
      <div class="actions">
        <button type="button" onClick={() => showsBin.value = true}>{text.value.library.bin}</button>
        <button type="button" onClick={() => play.startBlank(nextName())}>{t.blank}</button>
        <button type="button" onClick={() => play.duplicate(nextName())}>{t.duplicate}</button>
      </div>
      {showsBin.value && <BinDialog onClose={() => showsBin.value = false} />}
    </Dialog>
  );
}

function DraftRow(
  { id, stored, session }: { id: string; stored: StoredDraft; session: Session },
): JSX.Element {
  const t = tableOf(DIALOGS_TEXT).drafts, draft = stored.whole(), { name } = stored.details;
  const isOpen = id === session.draft.key.value, origin = draft ? originOfDraft(draft) : "own";
  const remove = (): Promise<void> =>
    discard({ kind: "draft", id }, {
      // Only the open draft's going changes what is in the editor, so the others leave its undo alone.
      deleted: () => isOpen && play.reopen(),
      restored: () => isOpen && draft && play.openBoard(draft),
    });
  return (
    <li>
      {draft ? <DraftPicture draft={draft} /> : <span class="picture" />}
      <div>
        {isOpen
          ? (
            <NameField
              label={t.name}
              value={name ?? ""}
              placeholder={t.unnamed}
              onName={(name) => session.draft.rename(name)}
            />
          )
          : <b>{name ?? t.unnamed}</b>}
        <small>
          {draft
            ? text.value.shell.size(draft.design)
            : <span class="badge bad">{text.value.library.damaged}</span>}{" "}
          {origin !== "own" && <span class="badge">{text.value.shell.origins[origin]}</span>}
        </small>
      </div>
      <button type="button" disabled={isOpen || !draft} onClick={() => play.switchTo(id)}>
        {isOpen ? t.isOpen : t.open}
      </button>
      <IconButton icon={Trash2} label={t.remove} onClick={remove} />
    </li>
  );
}

function DraftPicture({ draft: { design } }: { draft: Draft }): JSX.Element {
  const circuit = useMemo(() => app.parts.expander.peek().board(design), [design]);
  return (
    <span class="picture">
      <Thumbnail circuit={circuit} />
    </span>
  );
}
