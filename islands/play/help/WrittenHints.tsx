import type { JSX } from "preact";
import { HINTS } from "../../../stages/all-hints.ts";
import type { GameStage } from "../../../stages/define.ts";
import { Prose } from "../../shell/controls.tsx";
import { language } from "../../shell/settings.ts";

export function WrittenHints({ stage, count }: { stage: GameStage; count: number }): JSX.Element {
  const { nudge, plan, caption } = HINTS[stage.id];
  return (
    <ol class="hints" aria-live="polite">
      {[nudge, plan, caption].slice(0, count).map((hint, i) => (
        <li key={i}>
          <Prose>{hint[language.value]}</Prose>
        </li>
      ))}
    </ol>
  );
}
