import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { HOME_TEXT } from "../../lib/i18n/generated/home.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { Dialog } from "./controls.tsx";
import { exportEverything } from "./export.ts";
import { tableOf, text } from "./text.ts";

/** An installed game may start with storage of its own, so the save travels there as a file. */
export function Install({ onClose }: { onClose(): void }): JSX.Element {
  const t = tableOf(KEEPING_TEXT).install;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.why}</p>
      <ol class="steps">
        <li>
          <p>{t.exportFirst}</p>
          <button type="button" class="primary" onClick={exportEverything}>
            <Download size={16} aria-hidden /> {text.value.shell.exportNow}
          </button>
        </li>
        <li>{t.add}</li>
        <li>{t.bringSave(tableOf(HOME_TEXT).home.bringSave)}</li>
      </ol>
    </Dialog>
  );
}
