import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { download } from "../../lib/browser/files.ts";
import { exportEverything } from "./export.ts";
import { pageUrl } from "./links.ts";
import { allSaved, library, unreadLegacySave } from "./save.ts";
import { text } from "./settings.ts";

/** Set once a new version of the game is ready. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

/** Across the top of every page. */
export function Warnings({ page }: { page: string }): JSX.Element {
  const t = text.value.shell, legacy = unreadLegacySave.value;
  return (
    <div role="alert">
      {!allSaved.value && (
        <p class="warning">
          {t.notSaved} <button type="button" onClick={exportEverything}>{t.exportNow}</button>
        </p>
      )}
      {legacy && (
        <p class="warning">
          {t.legacyUnread}{" "}
          <button
            type="button"
            onClick={() => download("relay-cpu-old-save.json", legacy, "application/json")}
          >
            {t.downloadRaw}
          </button>
        </p>
      )}
      {page === "" && library.value.damaged.size > 0 && (
        <p class="warning">
          {t.someUnreadable} <a class="button" href={pageUrl("library")}>{t.library}</a>
        </p>
      )}
      {applyUpdate.value && allSaved.value && (
        <p class="warning news">
          {t.updateReady} <button type="button" onClick={applyUpdate.value}>{t.update}</button>
        </p>
      )}
    </div>
  );
}
