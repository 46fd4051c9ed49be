import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { STAGES } from "../../stages/index.ts";
import { exportEverything } from "../shell/export.ts";
import { stageUrl } from "../shell/links.ts";
import { shelves } from "../shell/parts.tsx";
import { text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { importFile, type ImportResult } from "./import.ts";
import { PartCard } from "./PartCard.tsx";

export function LibraryPage(): JSX.Element {
  const t = text.value.library, title = text.value.shell.library;
  const result = useSignal<ImportResult | undefined>(undefined);
  const choose = async (field: HTMLInputElement): Promise<void> => {
    if (field.files?.length) result.value = await importFile(field.files[0]);
    field.value = "";
  };
  return (
    <Shell page="library" title={title}>
      <main class="sheet">
        <div class="sheet-head">
          <div>
            <h1>{title}</h1>
            <p>{t.about}</p>
          </div>
          <div class="actions">
            <label class="button">
              <Upload size={16} aria-hidden /> {t.import}
              <input
                class="unseen"
                type="file"
                accept=".json,application/json"
                onChange={({ currentTarget }) => choose(currentTarget)}
              />
            </label>
            <button type="button" onClick={exportEverything}>
              <Download size={16} aria-hidden /> {t.export}
            </button>
          </div>
        </div>
        <div role="status">
          {result.value && <p class={result.value.isDone ? "notice" : "notice bad"}>{result.value.message}
          </p>}
        </div>
        {shelves.value.length === 0 && (
          <div class="empty">
            <p>{t.empty}</p>
            <a class="button primary" href={stageUrl(STAGES[0].id)}>{text.value.home.start}</a>
          </div>
        )}
        {shelves.value.map(({ stageId, title, parts }) => (
          <section class="chapter" key={stageId}>
            <h2>{title}</h2>
            <ul class="part-cards">{parts.map((part) => <PartCard key={part.id} part={part} />)}</ul>
          </section>
        ))}
      </main>
    </Shell>
  );
}
