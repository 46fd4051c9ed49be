import { useSignal } from "@preact/signals";
import { Eye, Lightbulb, Workflow } from "lucide-preact";
import type { JSX } from "preact";
import type { GameStage } from "../../../stages/define.ts";
import { lazy } from "../../shell/lazy.tsx";
import { recall, remember, text } from "../../shell/settings.ts";

const HINT_COUNT = 3;

const WrittenHints = lazy(async () => (await import("./WrittenHints.tsx")).WrittenHints);
const DiagramDialog = lazy(async () => (await import("./HintDiagram.tsx")).DiagramDialog);
const OurBoards = lazy(async () => (await import("./OurBoards.tsx")).OurBoards);

/** Hints, one at a time, and after them the way to our own boards. */
export function Help({ stage, onDock }: { stage: GameStage; onDock(): void }): JSX.Element {
  const t = text.value.help, setting = `hints/${stage.id}`;
  const revealed = useSignal(Number(recall(setting)) || 0);
  const open = useSignal<"diagram" | "boards" | undefined>(undefined);
  const close = (): void => open.value = undefined;
  const reveal = (): void => {
    remember(setting, String(++revealed.value));
    if (revealed.value === HINT_COUNT) open.value = "diagram";
  };
  const showMe = (
    <button type="button" onClick={() => open.value = "boards"}>
      <Eye size={16} aria-hidden /> {t.showMe}
    </button>
  );
  const boards = open.value === "boards" && <OurBoards stage={stage} onClose={close} />;
  if (stage.source) {
    return stage.par
      ? (
        <div class="help">
          <div class="actions">{showMe}</div>
          {boards}
        </div>
      )
      : (
        <p>
          <span class="badge">{text.value.shell.notShownSolvable}</span>
        </p>
      );
  }
  return (
    <div class="help">
      {revealed.value > 0 && <WrittenHints stage={stage} count={revealed.value} />}
      <div class="actions">
        {revealed.value < HINT_COUNT
          ? (
            <button type="button" onClick={reveal}>
              <Lightbulb size={16} aria-hidden /> {t.hint(revealed.value + 1, HINT_COUNT)}
            </button>
          )
          : (
            <button type="button" onClick={() => open.value = "diagram"}>
              <Workflow size={16} aria-hidden /> {t.diagram}
            </button>
          )}
        {showMe}
      </div>
      {open.value === "diagram" && (
        <DiagramDialog stage={stage} onDock={() => (close(), onDock())} onClose={close} />
      )}
      {boards}
    </div>
  );
}
