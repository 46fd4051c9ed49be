// What a stage offers once it is cleared. Our boards are downloaded only when a figure of theirs is asked for.
import { useSignal } from "@preact/signals";
import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import type { GameStage } from "../../../lib/catalogue/game-stage.ts";
import { GOLF_TEXT } from "../../../lib/i18n/generated/golf.ts";
import { app } from "../../kit/app.ts";
import { Prose } from "../../kit/controls.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { tableOf } from "../../kit/text.ts";
import "../../styles/golf.css";
import { useGolf } from "./use-golf.ts";

const RelayCount = lazy(async () => (await import("./OurFigures.tsx")).RelayCount);
const OtherBests = lazy(async () => (await import("./OurFigures.tsx")).OtherBests);

export function BelowPar({ stage, best }: { stage: GameStage; best: number }): JSX.Element {
  const { par = 0, record = par } = stage, isOpen = useSignal(false);
  return (
    <>
      {best <= par && record < par && <GolfHints stageId={stage.id} />}
      <details class="other-bests" onToggle={(event) => isOpen.value = event.currentTarget.open}>
        <summary>{tableOf(GOLF_TEXT).bests.title}</summary>
        {isOpen.value && <OtherBests stageId={stage.id} />}
      </details>
    </>
  );
}

function GolfHints({ stageId }: { stageId: string }): JSX.Element | null {
  const { ask } = tableOf(GOLF_TEXT).hints, setting = `hints/${stageId}/golf`, golf = useGolf(stageId);
  const revealed = useSignal(Number(app.settings.recall(setting)) || 0);
  if (!golf) return null;
  return (
    <>
      {revealed.value > 0 && (
        <ol class="hints golf" aria-live="polite">
          <li>
            <Prose>{golf.idea}</Prose>
          </li>
          {revealed.value > 1 && (
            <li>
              <RelayCount stageId={stageId} />
            </li>
          )}
        </ol>
      )}
      {revealed.value < ask.length && (
        <div class="actions">
          <button type="button" onClick={() => app.settings.remember(setting, String(++revealed.value))}>
            <Lightbulb size={16} aria-hidden /> {ask[revealed.value]}
          </button>
        </div>
      )}
    </>
  );
}
