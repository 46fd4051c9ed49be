import { Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { REBUILDING_TEXT } from "../../lib/i18n/generated/rebuilding.ts";
import { tableOf } from "../kit/text.ts";
import { upgrades } from "./upgrades.ts";

export function RebuildOffer({ onStart }: { onStart(): void }): JSX.Element | null {
  const t = tableOf(REBUILDING_TEXT).rebuilding, boards = upgrades.outdated.value.size;
  if (!boards) return null;
  return (
    <p class="rebuild-offer">
      <span>{t.offer(boards)}</span>
      <button type="button" class="primary" onClick={onStart}>
        <Sparkles size={16} aria-hidden /> {t.start}
      </button>
    </p>
  );
}
