import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import type { Incoming } from "../../lib/browser/incoming.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { FIRST_STAGE } from "../../stages/index.ts";
import { exportEverything } from "../shell/export.ts";
import { ExportReminder } from "../shell/ExportReminder.tsx";
import { FileButton } from "../shell/FileButton.tsx";
import { stageUrl } from "../shell/links.ts";
import { shelves } from "../shell/parts.ts";
import { receive } from "../shell/receive.ts";
import { tableOf, text } from "../shell/settings.ts";
import { SheetHead } from "../shell/SheetHead.tsx";
import { Shell } from "../shell/Shell.tsx";
import { type Arrival, ImportDialog } from "./ImportDialog.tsx";
import { PartCard } from "./PartCard.tsx";
import { Storage } from "./Storage.tsx";
import { Unreadable } from "./Unreadable.tsx";

export function LibraryPage(): JSX.Element {
  const t = tableOf(KEEPING_TEXT).library, title = text.value.shell.library;
  const arrival = useSignal<Arrival | undefined>(undefined);
  const news = useSignal<{ isBad: boolean; lines: string[] } | undefined>(undefined);

  const take = async (files: Incoming[]): Promise<void> => {
    const saves: Arrival["saves"] = [], lines: string[] = [];
    for (const file of files) {
      const received = await receive(file);
      if ("save" in received) saves.push(received.save);
      else lines.push(`${file.name ?? t.pasted}: ${describeFileProblem(text.value, received.problem)}`);
    }
    news.value = lines.length ? { isBad: true, lines: [t.notImported, ...lines] } : undefined;
    arrival.value = lines.length ? undefined : { saves };
  };
  const finish = (message: string): void => {
    arrival.value = undefined;
    news.value = { isBad: false, lines: [message] };
  };

  return (
    <Shell page="library" title={title}>
      <main class="sheet">
        <SheetHead title={title} about={t.about}>
          <FileButton takesDrops onFiles={take}>
            <Upload size={16} aria-hidden /> {t.import}
          </FileButton>
          <button type="button" onClick={exportEverything}>
            <Download size={16} aria-hidden /> {t.export}
          </button>
        </SheetHead>
        <Storage onRestore={(snapshot) => arrival.value = snapshot} />
        <div role="status">
          {news.value && (
            <div class={news.value.isBad ? "notice bad" : "notice"}>
              {news.value.lines.map((line, i) => <p key={i}>{line}</p>)}
            </div>
          )}
        </div>
        <Unreadable />
        <ExportReminder />
        {shelves.value.length === 0 && (
          <div class="empty">
            <p>{t.empty}</p>
            <a class="button primary" href={stageUrl(FIRST_STAGE.id)}>{text.value.home.start}</a>
          </div>
        )}
        <div class="shelves">
          {shelves.value.map(({ stageId, title, parts }) => (
            <section class="chapter" key={stageId} data-parts={parts.length}>
              <h2>{title}</h2>
              <ul class="part-cards">{parts.map((part) => <PartCard key={part.id} part={part} />)}</ul>
            </section>
          ))}
        </div>
        {arrival.value && (
          <ImportDialog
            key={arrival.value}
            {...arrival.value}
            onDone={finish}
            onClose={() => arrival.value = undefined}
          />
        )}
      </main>
    </Shell>
  );
}
