import { useSignal } from "@preact/signals";
import { Share2, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { draftCopyOf } from "../../lib/save/save.ts";
import type { PartDetails } from "../../lib/save/stored.ts";
import { stageOrWorkbenchOf } from "../shell/stages.ts";
import { Confirm } from "../shell/Confirm.tsx";
import { Dialog, IconButton, NameField } from "../shell/controls.tsx";
import { openAsDraft } from "../shell/open-draft.ts";
import { PartBadges } from "../shell/PartButton.tsx";
import { renamePart, stageName } from "../shell/parts.ts";
import { PartThumbnail } from "../shell/PartThumbnail.tsx";
import { library, store } from "../shell/save.ts";
import { tableOf, text } from "../shell/settings.ts";
import { Share } from "../shell/Share.tsx";
import { snapshot } from "../shell/keeping.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { verdicts } from "../shell/verdicts.ts";

export function PartCard({ part }: { part: PartDetails }): JSX.Element {
  const t = text.value, judged = verdicts.value.get(part.id);
  const open = useSignal<"delete" | "share" | undefined>(undefined),
    close = (): void => open.value = undefined;
  const shared = open.value === "share" && library.value.part(part.id);
  const openCopy = (): void => {
    const whole = library.value.part(part.id);
    if (!whole) return;
    openAsDraft(draftCopyOf(whole));
  };
  return (
    <li class="part-card" data-part={part.id} data-verdict={judged?.verdict}>
      <PartThumbnail id={part.id} />
      <NameField label={t.library.partName} value={part.name} onName={(name) => renamePart(part.id, name)} />
      <p>
        {t.shell.size(part)}
        {judged && ` · ${t.shell.relays(judged.relays)}`}{" "}
        {judged?.verdict === "pass" && <span class="badge good">{t.verdicts.pass}</span>}
        <PartBadges part={part} />
      </p>
      <div class="actions">
        <button type="button" disabled={!stageOrWorkbenchOf(part.stageId)} onClick={openCopy}>
          {t.library.openCopy}
        </button>
        <IconButton icon={Share2} label={t.commands.share} onClick={() => open.value = "share"} />
        <IconButton
          icon={Trash2}
          label={tableOf(KEEPING_TEXT).library.remove}
          onClick={() => open.value = "delete"}
        />
      </div>
      {open.value === "delete" && <DeleteDialog part={part} onClose={close} />}
      {shared && <Share part={shared} parts={library.value.part} onClose={close} />}
    </li>
  );
}

function DeleteDialog({ part, onClose }: { part: PartDetails; onClose(): void }): JSX.Element {
  const t = tableOf(KEEPING_TEXT).library;
  const { parts, drafts } = library.value.usersOf(part.id);
  const users = [
    ...parts.map(({ details }) => details.name),
    ...drafts.map(({ details }) => text.value.library.draftOf(stageName(details.stageId), details.name)),
  ];
  if (users.length) {
    return (
      <Dialog title={t.inUse(part.name)} onClose={onClose}>
        <p>{t.usedBy}</p>
        <ul class="users">{users.map((user, i) => <li key={i}>{user}</li>)}</ul>
      </Dialog>
    );
  }
  const remove = (): Promise<unknown> => snapshot("delete").then(() => store.deletePart(part.id));
  return (
    <Confirm title={t.confirmRemove(part.name)} action={t.remove} onConfirm={remove} onClose={onClose}>
      <p>{t.removeWarning}</p>
    </Confirm>
  );
}
