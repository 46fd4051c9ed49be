import { useSignal } from "@preact/signals";
import { Plus, Share2, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { importSave, type Incoming, receive } from "../../lib/app/importing.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { FILES_TEXT } from "../../lib/i18n/generated/files.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { PACKS_TEXT } from "../../lib/i18n/generated/packs.ts";
import { type Pack, textIn } from "../../lib/packs/pack.ts";
import { saveOfPacks } from "../../lib/save/save.ts";
import { app } from "../kit/app.ts";
import { Confirm } from "../kit/Confirm.tsx";
import { Dialog, IconButton } from "../kit/controls.tsx";
import { discard } from "../kit/discard.ts";
import { FileButton } from "../kit/FileButton.tsx";
import { pageUrl } from "../kit/links.ts";
import { describeUnstored } from "../kit/names.ts";
import { language, tableOf, text } from "../kit/text.ts";
import { LinkAndFile } from "../kit/LinkAndFile.tsx";
import { SheetHead } from "../kit/SheetHead.tsx";
import { Shell } from "../kit/Shell.tsx";
import { StageCard } from "../parts/StageCard.tsx";
import { maker } from "./maker.ts";
import { MakerDialog } from "./MakerDialog.tsx";

export function PacksPage(): JSX.Element {
  const t = tableOf(PACKS_TEXT).page,
    title = text.value.shell.packs,
    trouble = useSignal<string | undefined>(undefined);
  const add = async (added: Pack[]): Promise<void> => {
    const refusal = await importSave(app, saveOfPacks(added));
    trouble.value = refusal && describeUnstored(refusal);
  };
  const take = async (files: Incoming[]): Promise<void> => {
    const found: Pack[] = [];
    for (const file of files) {
      const received = await receive(app, file), packs = "save" in received ? received.save.packs : undefined;
      if (!packs?.length) {
        const cause = "problem" in received
          ? describeFileProblem(tableOf(FILES_TEXT), received.problem)
          : t.notAPack;
        trouble.value = file.name ? `${file.name}: ${cause}` : cause;
        return;
      }
      found.push(...packs);
    }
    await add(found);
  };
  return (
    <Shell page="packs" title={title}>
      <main class="sheet">
        <SheetHead title={title} about={t.about}>
          <FileButton takesDrops onFiles={take}>
            <Upload size={16} aria-hidden /> {t.add}
          </FileButton>
          <button type="button" onClick={() => maker.isOpen.value = true}>
            <Plus size={16} aria-hidden /> {t.make}
          </button>
        </SheetHead>
        {trouble.value && <p class="notice bad" role="alert">{trouble.value}</p>}
        {app.stages.packs.value.map(([id, pack]) => <PackSection key={id} id={id} pack={pack} />)}
        {!app.stages.packs.value.length && (
          <div class="empty">
            <p>{t.empty}</p>
            <a class="button" href={pageUrl()}>{text.value.shell.stages}</a>
          </div>
        )}
        {maker.isOpen.value && <MakerDialog />}
      </main>
    </Shell>
  );
}

function PackSection({ id, pack }: { id: string; pack: Pack }): JSX.Element {
  const t = tableOf(PACKS_TEXT).page, name = textIn(language.value, pack.name);
  const open = useSignal<"share" | "remove" | undefined>(undefined),
    close = (): void => open.value = undefined;
  return (
    <section class="chapter pack">
      <div class="sheet-head">
        <h2>{name}</h2>
        <div class="actions">
          <IconButton
            icon={Share2}
            label={text.value.commands.share}
            labelled
            onClick={() => open.value = "share"}
          />
          <IconButton icon={Trash2} label={t.remove} onClick={() => open.value = "remove"} />
        </div>
      </div>
      <ol class="stages">
        {app.stages.ofPacks.value.filter(({ source }) => source?.pack === pack).map((stage, i) => (
          <StageCard key={i} stage={stage} number={i + 1} />
        ))}
      </ol>
      {open.value === "share" && (
        <Dialog title={tableOf(KEEPING_TEXT).share.title(name)} onClose={close}>
          <LinkAndFile file={JSON.stringify(pack)} name={name} />
        </Dialog>
      )}
      {open.value === "remove" && (
        <Confirm
          title={tableOf(KEEPING_TEXT).library.confirmRemove(name)}
          action={t.remove}
          onConfirm={() => {
            close();
            void discard({ kind: "pack", id });
          }}
          onClose={close}
        >
          <p>{t.confirmRemove}</p>
        </Confirm>
      )}
    </section>
  );
}
