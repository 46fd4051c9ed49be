import type { JSX } from "preact";
import { FIRST_STAGE } from "../../stages/index.ts";
import { taskOf } from "../../stages/text.ts";
import { isCoached } from "../learn/tutorial.ts";
import { Prose } from "../shell/controls.tsx";
import { lazy } from "../shell/lazy.tsx";
import { text } from "../shell/settings.ts";
import { Help } from "./help/Help.tsx";
import type { Session } from "./session.ts";

const Ideas = lazy(async () => (await import("../learn/Ideas.tsx")).Ideas);
const Instructions = lazy(async () => (await import("../learn/Instructions.tsx")).Instructions);
const Replay = lazy(async () => (await import("../learn/Replay.tsx")).Replay);

/** What is asked, and the help with it. Its ideas fold up once the player builds, to make room for the tests. */
export function Task(
  { session: { stage, tested, isBlank, isDiagramDocked } }: { session: Session },
): JSX.Element {
  const title = text.value.play.task, { task, why } = taskOf(stage, text.value);
  return (
    <section class="task" aria-label={title}>
      <h2>{title}</h2>
      <Prose>{task}</Prose>
      <p class="why">{why}</p>
      {stage.instructionPin && <Instructions />}
      {tested && <Help stage={tested} onDock={() => isDiagramDocked.value = true} />}
      {stage.ideas && <Ideas stageId={stage.id} ideas={stage.ideas} isOpen={isBlank.value} />}
      {stage === FIRST_STAGE && !isCoached.value && <Replay />}
    </section>
  );
}
