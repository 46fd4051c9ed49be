import type { JSX } from "preact";
import { exportEverything, unexported } from "./export.ts";
import { text } from "./settings.ts";

/** About a chapter's worth of parts and drafts. */
const MUCH = 12;

export function ExportReminder(): JSX.Element | null {
  const t = text.value.shell;
  if (unexported.value < MUCH) return null;
  return (
    <p class="notice reminder">
      {t.reminder(unexported.value)} <button type="button" onClick={exportEverything}>{t.exportNow}</button>
    </p>
  );
}
