import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { blankBoard } from "../../lib/editor/border.ts";
import type { Draft } from "../../lib/save/save.ts";
import type { DraftHandle } from "../../lib/save/store.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { expander } from "../shell/circuits.ts";
import { Dialog, IconButton, NameField } from "../shell/controls.tsx";
import { snapshot } from "../shell/keeping.ts";
import { library, store } from "../shell/save.ts";
import { text } from "../shell/settings.ts";
import { toast } from "../shell/toast.tsx";
import type { Session } from "./session.ts";

interface DraftsProps {
  session: Session;
  /** Starts a session on whichever draft is now the open one. */
  reopen(): void;
  onClose(): void;
}

export function Drafts({ session, reopen, onClose }: DraftsProps): JSX.Element {
  const { stage } = session, t = text.value.drafts;
  const open = (draft: Draft, handle?: DraftHandle): void => {
    store.putDraft(draft, handle);
    reopen();
  };
  const remove = async (key: string, draft: Draft): Promise<void> => {
    await snapshot("delete");
    store.deleteDraft(key);
    reopen();
    toast(t.deleted, { label: text.value.commands.undo, run: () => open(draft) });
  };
  const drafts = library.value.draftsOf(stage.id);
  const nextName = t.numbered(drafts.length + 1);
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.about}</p>
      <ul class="drafts">
        {drafts.map(([key, stored]) => {
          const draft = stored.whole(), isCurrent = key === session.draftKey;
          return draft && (
            <li key={key}>
              <DraftPicture draft={draft} />
              <div>
                {isCurrent
                  ? (
                    <NameField
                      label={t.name}
                      value={draft.name ?? ""}
                      placeholder={t.unnamed}
                      onName={(name) => session.save({ name })}
                    />
                  )
                  : <b>{draft.name ?? t.unnamed}</b>}
                <small>{text.value.shell.size(draft.design)}</small>
              </div>
              <button
                type="button"
                disabled={isCurrent}
                onClick={() => open(draft, { key, raw: stored.raw })}
              >
                {isCurrent ? t.isOpen : t.open}
              </button>
              <IconButton icon={Trash2} label={t.remove} onClick={() => remove(key, draft)} />
            </li>
          );
        })}
      </ul>
      <div class="actions">
        <button
          type="button"
          onClick={() =>
            open({ stageId: stage.id, name: nextName, design: blankBoard(stage, stage.startSize) })}
        >
          {t.blank}
        </button>
        <button type="button" onClick={() => open({ ...session.draft, name: nextName })}>
          {t.duplicate}
        </button>
      </div>
    </Dialog>
  );
}

function DraftPicture({ draft: { design } }: { draft: Draft }): JSX.Element {
  const circuit = useMemo(() => expander.peek().board(design), [design]);
  return (
    <span class="picture">
      <Thumbnail circuit={circuit} />
    </span>
  );
}
