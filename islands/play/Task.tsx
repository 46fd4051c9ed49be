import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { FIRST_STAGE } from "../../stages/main-path.ts";
import { taskOf } from "../../stages/text.ts";
import { app } from "../kit/app.ts";
import { Prose } from "../kit/controls.tsx";
import { lazy } from "../kit/lazy.tsx";
import { text } from "../kit/text.ts";
import { Help } from "./help/Help.tsx";
import { play } from "./play.ts";

const Checklist = lazy(async () => (await import("./checklist/Checklist.tsx")).Checklist);
const Ideas = lazy(async () => (await import("../learn/Ideas.tsx")).Ideas);
const Instructions = lazy(async () => (await import("../learn/Instructions.tsx")).Instructions);
const Replay = lazy(async () => (await import("../learn/Replay.tsx")).Replay);

/** What is asked, and the help with it. Its ideas fold up once the player builds, to make room for the tests. */
export function Task(
  { session }: { session: Session },
): JSX.Element {
  const { stage, tested, check: { isBlank }, screen } = session;
  const title = text.value.play.task, { task, why } = taskOf(stage, text.value);
  return (
    <section class="task" aria-label={title}>
      <h2>{title}</h2>
      <Prose>{task}</Prose>
      <p class="why">{why}</p>
      {stage.isSideTrip && <p class="why">{text.value.play.aboutSideTrip}</p>}
      {tested?.loadChecklist && <Checklist session={session} stage={tested} />}
      {stage.instructionPin && <Instructions />}
      {tested && (
        <Help
          stage={tested}
          onOpen={(copy) => play.openBoard(copy)}
          onDock={() => screen.dockDiagram()}
        />
      )}
      {stage.ideas && <Ideas stageId={stage.id} ideas={stage.ideas} isOpen={isBlank.value} />}
      {stage === FIRST_STAGE && !app.tutorial.isRunning.value && (
        <Replay onReplay={() => play.replayTutorial()} />
      )}
    </section>
  );
}
