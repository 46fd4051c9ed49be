import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isInstalled } from "../../lib/browser/storage.ts";
import { app } from "./app.ts";
import { exportEverything } from "./export.ts";
import { lazy } from "./lazy.tsx";
import { text } from "./text.ts";

const Install = lazy(async () => (await import("./Install.tsx")).Install);

/** Asks for an export when there is much to lose, or the browser won't promise to keep it. */
export function Reminder(): JSX.Element {
  const t = text.value.shell, { reminder, isPersistent } = app.backup, isGuiding = useSignal(false);
  return (
    <>
      {reminder && (
        <p class="notice reminder">
          <span>{t.reminders[reminder]}</span>
          <button type="button" onClick={exportEverything}>{t.exportNow}</button>
          {isPersistent.value === false && !isInstalled() && (
            <button
              type="button"
              onClick={() => isGuiding.value = true}
            >
              {t.keepSafe}
            </button>
          )}
        </p>
      )}
      {isGuiding.value && <Install onClose={() => isGuiding.value = false} />}
    </>
  );
}
