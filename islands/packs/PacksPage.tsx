import { signal, useSignal } from "@preact/signals";
import { Plus, Share2, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import type { Incoming } from "../../lib/browser/incoming.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { KEEPING_TEXT } from "../../lib/i18n/keeping.ts";
import { PACKS_TEXT } from "../../lib/i18n/packs.ts";
import { type Pack, packIdOf, textIn } from "../../lib/packs/pack.ts";
import { readSave } from "../../lib/save/file.ts";
import { FileError } from "../../lib/save/json.ts";
import { saveOfPacks } from "../../lib/save/save.ts";
import { BONUS_PACK } from "../../stages/bonus-pack.ts";
import { addToLibrary } from "../shell/add.ts";
import { Dialog, IconButton } from "../shell/controls.tsx";
import { FileButton } from "../shell/FileButton.tsx";
import { snapshot } from "../shell/keeping.ts";
import { whole } from "../shell/receive.ts";
import { store } from "../shell/save.ts";
import { language, tableOf, text } from "../shell/settings.ts";
import { LinkAndFile } from "../shell/Share.tsx";
import { SheetHead } from "../shell/SheetHead.tsx";
import { Shell } from "../shell/Shell.tsx";
import { StageCard } from "../shell/StageCard.tsx";
import { packs, packStages } from "../shell/stages.ts";
import { Maker } from "./Maker.tsx";

export const isMaking = signal(false);

export function PacksPage(): JSX.Element {
  const t = tableOf(PACKS_TEXT).page,
    title = text.value.shell.packs,
    trouble = useSignal<string | undefined>(undefined);
  const add = async (added: Pack[]): Promise<void> => {
    await snapshot("import");
    const result = addToLibrary(saveOfPacks(added));
    trouble.value = typeof result === "string" ? result : undefined;
  };
  const receive = async (files: Incoming[]): Promise<void> => {
    const found: Pack[] = [];
    for (const file of files) {
      const refuse = (cause: string): void =>
        void (trouble.value = file.name ? `${file.name}: ${cause}` : cause);
      try {
        const { packs = [] } = await whole(readSave(await file.read()));
        if (!packs.length) return refuse(t.notAPack);
        found.push(...packs);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        return refuse(describeFileProblem(text.value, error.problem));
      }
    }
    await add(found);
  };
  return (
    <Shell page="packs" title={title}>
      <main class="sheet">
        <SheetHead title={title} about={t.about}>
          <FileButton takesDrops onFiles={receive}>
            <Upload size={16} aria-hidden /> {t.add}
          </FileButton>
          <button type="button" onClick={() => isMaking.value = true}>
            <Plus size={16} aria-hidden /> {t.make}
          </button>
        </SheetHead>
        {trouble.value && <p class="notice bad" role="alert">{trouble.value}</p>}
        {[...packs.value].map(([id, { pack }]) => <PackSection key={id} id={id} pack={pack} />)}
        {!packs.value.has(packIdOf(BONUS_PACK)) && (
          <div class="empty">
            <p>{t.aboutBonus}</p>
            <button type="button" class="primary" onClick={() => add([BONUS_PACK])}>{t.bonus}</button>
          </div>
        )}
        {isMaking.value && <Maker onClose={() => isMaking.value = false} />}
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
        {packStages.value.filter(({ source }) => source?.pack === pack).map((stage, i) => (
          <StageCard key={i} stage={stage} number={i + 1} />
        ))}
      </ol>
      {open.value === "share" && (
        <Dialog title={tableOf(KEEPING_TEXT).share.title(name)} onClose={close}>
          <LinkAndFile file={JSON.stringify(pack)} name={name} />
        </Dialog>
      )}
      {open.value === "remove" && (
        <Dialog title={tableOf(KEEPING_TEXT).library.confirmRemove(name)} onClose={close}>
          <p>{t.confirmRemove}</p>
          <div class="actions">
            <button type="button" onClick={close}>{text.value.shell.cancel}</button>
            <button
              type="button"
              class="danger"
              onClick={() =>
                snapshot("delete").then(() =>
                  store.deletePack(id)
                )}
            >
              {t.remove}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
