import type { JSX } from "preact";
import { app } from "../kit/app.ts";
import { focusBoard } from "../kit/focus.ts";
import { pageUrl } from "../kit/links.ts";
import { isNarrow } from "../kit/narrow.ts";
import { Shell } from "../kit/Shell.tsx";
import { text } from "../kit/text.ts";
import { DraftNotices } from "./DraftNotices.tsx";
import { play } from "./play.ts";
import { Score } from "./Score.tsx";
import { StageHeading } from "./StageHeading.tsx";
import { Workplace } from "./Workplace.tsx";

export function PlayPage(): JSX.Element {
  const session = play.session.value, stageId = play.stageId.value;
  if (session) {
    return (
      <Shell
        page="play"
        title={session.stage === app.stages.workbench ? text.value.editing.workbench : session.stage.name}
        shortcut={
          <button type="button" class="to-board" onClick={focusBoard}>{text.value.play.toBoard}</button>
        }
        heading={
          <>
            <StageHeading stage={session.stage} />
            <Score key={session} session={session} />
          </>
        }
        isCrowded={isNarrow()}
        warnings={<DraftNotices session={session} />}
      >
        <Workplace key={session} session={session} />
      </Shell>
    );
  }
  return (
    <Shell page="play">
      <main class="sheet">
        {stageId !== undefined && (
          <>
            <h1>{text.value.play.unknownStage(stageId)}</h1>
            <a class="button primary" href={pageUrl()}>{text.value.shell.stages}</a>
          </>
        )}
      </main>
    </Shell>
  );
}
