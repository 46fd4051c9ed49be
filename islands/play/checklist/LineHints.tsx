import { useSignal } from "@preact/signals";
import { Lightbulb, Workflow } from "lucide-preact";
import type { JSX } from "preact";
import type { Screen } from "../../../lib/app/session/screen.ts";
import type { GameStage } from "../../../lib/catalogue/game-stage.ts";
import { type Line, schematicOf } from "../../../lib/checklist/checklist.ts";
import { CHECKLIST_TEXT } from "../../../lib/i18n/generated/checklist.ts";
import type { LineText } from "../../../stages/checklist-text.ts";
import { app } from "../../kit/app.ts";
import { Prose } from "../../kit/controls.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { tableOf } from "../../kit/text.ts";

const SchematicDialog = lazy(async () => (await import("../help/HintDiagram.tsx")).SchematicDialog);

interface Props {
  screen: Screen;
  stage: GameStage;
  line: Line;
  words: LineText;
}

/** One at a time: a nudge, a plan, and the line's piece of the diagram. */
export function LineHints({ screen, stage, line, words }: Props): JSX.Element {
  const t = tableOf(CHECKLIST_TEXT).checklist, setting = `hints/${stage.id}/${line.id}`;
  const written = [words.nudge, words.plan], count = written.length + 1, piece = schematicOf([line]);
  const revealed = useSignal(Number(app.settings.recall(setting)) || 0), isOpen = useSignal(false);
  const isAllRevealed = revealed.value >= count;
  const reveal = (): void => {
    if (!isAllRevealed) app.settings.remember(setting, String(++revealed.value));
    isOpen.value = revealed.value >= count;
  };
  return (
    <div class="help">
      {revealed.value > 0 && (
        <ol class="hints" aria-live="polite">
          {written.slice(0, revealed.value).map((hint, i) => (
            <li key={i}>
              <Prose>{hint}</Prose>
            </li>
          ))}
        </ol>
      )}
      <div class="actions">
        <button type="button" onClick={reveal}>
          {isAllRevealed ? <Workflow size={16} aria-hidden /> : <Lightbulb size={16} aria-hidden />}{" "}
          {isAllRevealed ? t.piece : t.hint(revealed.value + 1, count)}
        </button>
      </div>
      {isOpen.value && (
        <SchematicDialog
          title={words.title}
          source={piece}
          stage={stage}
          onDock={() => {
            isOpen.value = false;
            screen.dockDiagram(piece);
          }}
          onClose={() => isOpen.value = false}
        >
          <Prose>{words.plan}</Prose>
          <small class="prose">{t.aboutPiece}</small>
        </SchematicDialog>
      )}
    </div>
  );
}
