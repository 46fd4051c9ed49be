import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { blankBoard } from "../../lib/editor/border.ts";
import { TUTORIAL_TEXT } from "../../lib/i18n/generated/tutorial.ts";
import { FIRST_STAGE } from "../../stages/index.ts";
import { openAsDraft } from "../shell/open-draft.ts";
import { tableOf } from "../shell/settings.ts";
import { restartTutorial } from "./tutorial.ts";

export function Replay(): JSX.Element {
  const replay = (): void => {
    restartTutorial();
    openAsDraft({ stageId: FIRST_STAGE.id, design: blankBoard(FIRST_STAGE, FIRST_STAGE.startSize) });
  };
  return (
    <div class="help">
      <div class="actions">
        <button type="button" onClick={replay}>
          <GraduationCap size={16} aria-hidden /> {tableOf(TUTORIAL_TEXT).tutorial.replay}
        </button>
      </div>
    </div>
  );
}
