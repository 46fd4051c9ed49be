import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { download } from "../../lib/browser/files.ts";
import { app } from "./app.ts";
import { exportEverything } from "./export.ts";
import { hasFailedToLoad } from "./lazy.tsx";
import { pageUrl } from "./links.ts";
import { text } from "./text.ts";

/** Set once a new version of the game is ready. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

/** Something didn't load or run. The player can try again, and can take their work away whatever happens. */
export function Failure({ children, retry }: { children: string; retry(): void }): JSX.Element {
  const t = text.value.shell;
  return (
    <p class="warning">
      {children} <button type="button" onClick={retry}>{t.retry}</button>{" "}
      <button type="button" onClick={exportEverything}>{t.exportNow}</button>
    </p>
  );
}

/** Across the top of every page, with the page's own after them. */
export function Warnings({ page, children }: { page: string; children?: ComponentChildren }): JSX.Element {
  const t = text.value.shell, { save, verdicts } = app, legacy = save.unreadLegacySave.value;
  return (
    <div class="banners" role="alert">
      {!save.isAllStored.value && (
        <p class="warning">
          {t.notSaved} <button type="button" onClick={exportEverything}>{t.exportNow}</button>
        </p>
      )}
      {/* Browsers remember that a module failed, so only a reload asks for it again. */}
      {hasFailedToLoad.value && <Failure retry={() => location.reload()}>{t.loadFailed}</Failure>}
      {verdicts.hasFailed.value && <Failure retry={() => verdicts.retry()}>{t.judgingFailed}</Failure>}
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
      {page === "" && save.library.value.damaged.size + verdicts.damaged.value.size > 0 && (
        <p class="warning">
          {t.someUnreadable} <a class="button" href={pageUrl("library")}>{t.library}</a>
        </p>
      )}
      {applyUpdate.value && save.isAllStored.value && (
        <p class="warning news">
          {t.updateReady} <button type="button" onClick={applyUpdate.value}>{t.update}</button>
        </p>
      )}
      {children}
    </div>
  );
}
