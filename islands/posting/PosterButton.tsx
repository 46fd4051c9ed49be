import { useSignal } from "@preact/signals";
import { Frame } from "lucide-preact";
import type { JSX } from "preact";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { app } from "../kit/app.ts";
import { lazy } from "../kit/lazy.tsx";
import { tableOf } from "../kit/text.ts";

const PosterDialog = lazy(async () => (await import("./PosterDialog.tsx")).PosterDialog);

/** There is none until a stage has been cleared. */
export function PosterButton(): JSX.Element | null {
  const isOpen = useSignal(false);
  if (app.progress.best.value.size === 0) return null;
  return (
    <>
      <button type="button" onClick={() => isOpen.value = true}>
        <Frame size={16} aria-hidden /> {tableOf(KEEPING_TEXT).share.poster}
      </button>
      {isOpen.value && <PosterDialog onClose={() => isOpen.value = false} />}
    </>
  );
}
