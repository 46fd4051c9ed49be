import { GraduationCap, Workflow } from "lucide-preact";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { blankBoard } from "../../lib/editor/border.ts";
import { LEARNING_TEXT } from "../../lib/i18n/learning.ts";
import { TUTORIAL_TEXT } from "../../lib/i18n/tutorial.ts";
import type { GameStage } from "../../stages/define.ts";
import { IDEAS_OF_STAGE } from "../../stages/ideas.ts";
import { FINAL_STAGE } from "../../stages/index.ts";
import { Demo } from "../board/Demo.tsx";
import { Dialog, Prose } from "../shell/controls.tsx";
import { lazy } from "../shell/lazy.tsx";
import { openAsDraft } from "../shell/open-draft.ts";
import { tableOf } from "../shell/settings.ts";
import "../styles/learning.css";
import { FIRST_STAGE_ID, isCoached, restartTutorial } from "./tutorial.ts";

const Diagram = lazy(async () => (await import("../play/help/Diagram.tsx")).Diagram);

/** What depends on what in the CPU. How to wire it is left to the hints. */
const CPU_BLOCKS = `
  w, out: control = CONTROL UNIT(i[])
  out: result[] = ALU(A: addr[], D: data[], M: m[])
  q: addr[] = A(result[], i[], control)
  q: data[] = D(result[], control)
  out: jump = CONDITION(D: data[], M: m[], control)
  q: pc[] = PC(A: addr[], jump)
`;

/** What a player needs to know for a stage, apart from its task and hints. It folds to make room for the tests once they build. */
export function Teaching({ stage, isBlank }: { stage: GameStage; isBlank: boolean }): JSX.Element {
  const t = tableOf(LEARNING_TEXT);
  const replay = (): void => {
    restartTutorial();
    openAsDraft({ stageId: stage.id, design: blankBoard(stage, stage.startSize) });
  };
  return (
    <>
      {IDEAS_OF_STAGE[stage.id]?.map((idea) => (
        <details key={idea} class="idea" open={isBlank}>
          <summary>{t.ideas[idea].title}</summary>
          <Prose>{t.ideas[idea].text}</Prose>
          <Demo idea={idea} />
        </details>
      ))}
      {stage.instructionPin && <Instructions isOpen={isBlank} />}
      {stage.id === FIRST_STAGE_ID && !isCoached.value && (
        <button type="button" class="replay" onClick={replay}>
          <GraduationCap size={16} aria-hidden /> {tableOf(TUTORIAL_TEXT).tutorial.replay}
        </button>
      )}
    </>
  );
}

function Instructions({ isOpen }: { isOpen: boolean }): JSX.Element {
  const t = tableOf(LEARNING_TEXT).cpu, showsBlocks = useSignal(false);
  return (
    <details class="idea" open={isOpen}>
      <summary>{t.instructions}</summary>
      <dl class="instructions">
        {t.table.map(([bits, effect]) => (
          <div key={bits}>
            <dt>{bits}</dt>
            <dd>
              <Prose>{effect}</Prose>
            </dd>
          </div>
        ))}
      </dl>
      <button type="button" onClick={() => showsBlocks.value = true}>
        <Workflow size={16} aria-hidden /> {t.blocks}
      </button>
      {showsBlocks.value && (
        <Dialog title={t.blocks} class="roomy" onClose={() => showsBlocks.value = false}>
          <Diagram source={CPU_BLOCKS} stage={FINAL_STAGE} />
          <Prose>{t.aboutBlocks}</Prose>
        </Dialog>
      )}
    </details>
  );
}
