import { ChevronLeft, ChevronRight, X } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import type { Inspection } from "../../lib/app/inspection.ts";

/** Steps the last change round by round. */
export function SlowMotion({ inspection }: { inspection: Inspection }): JSX.Element | null {
  const { slow } = inspection.reading.value, t = text.value.inspect;
  if (!slow) return null;
  const goTo = (round: number | undefined) => (): void => void (inspection.round.value = round);
  return (
    <div class="slow-motion" data-repeats role="group" aria-label={t.slowMotion}>
      <IconButton
        icon={ChevronLeft}
        label={t.previousRound}
        disabled={slow.round === 0}
        onClick={goTo(slow.round - 1)}
      />
      <span role="status">{slow.isAtRest ? t.atRest : t.round(slow.round)}</span>
      <IconButton
        icon={ChevronRight}
        label={t.nextRound}
        disabled={slow.isAtRest}
        onClick={goTo(slow.round + 1)}
      />
      <IconButton icon={X} label={text.value.shell.close} onClick={goTo(undefined)} />
      <small>{t.slowHelp}</small>
    </div>
  );
}
