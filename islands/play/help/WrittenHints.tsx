import type { JSX } from "preact";
import type { GameStage } from "../../../lib/catalogue/game-stage.ts";
import { Prose } from "../../kit/controls.tsx";
import { useHints } from "./use-hints.ts";

export function WrittenHints({ stage, count }: { stage: GameStage; count: number }): JSX.Element | null {
  const hints = useHints(stage.id);
  if (!hints) return null;
  const { nudge, plan, caption } = hints;
  return (
    <ol class="hints" aria-live="polite">
      {[nudge, plan, caption].slice(0, count).map((hint, i) => (
        <li key={i}>
          <Prose>{hint}</Prose>
        </li>
      ))}
    </ol>
  );
}
