import { signal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Files } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GameStage } from "../../stages/define.ts";
import { IDEAS_OF_STAGE } from "../../stages/ideas.ts";
import { FIRST_STAGE_ID, isCoached, resumeTutorial } from "../learn/tutorial.ts";
import type { Desk } from "../../stages/workbench.ts";
import { deskOf, siblingsOf } from "../shell/stages.ts";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { language, text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { lazy, load } from "../shell/lazy.tsx";
import { IconButton, Prose } from "../shell/controls.tsx";
import { handleKey, isElsewhere } from "./commands.ts";
import { EditorBoard } from "./EditorBoard.tsx";
import { Inputs } from "../inspect/Inputs.tsx";
import { ProbeCard } from "../inspect/Probe.tsx";
import { SlowMotion } from "../inspect/SlowMotion.tsx";
import { SelectedPart } from "./SelectedPart.tsx";
import { Help } from "./help/Help.tsx";
import { TrailBar } from "../inspect/TrailBar.tsx";
import { Palette } from "./Palette.tsx";
import { Score, SizeFields } from "./Score.tsx";
import { PANELS, Session } from "./session.ts";
import { Tests } from "./tests/Tests.tsx";
import { ContextBar, MoreButton, Toolbar } from "./Toolbar.tsx";

const Coach = lazy(async () => (await import("../learn/Coach.tsx")).Coach);
const Teaching = lazy(async () => (await import("../learn/Teaching.tsx")).Teaching);
const Dialogs = lazy(async () => (await import("./Dialogs.tsx")).Dialogs);
const PinEditor = lazy(async () => (await import("./PinEditor.tsx")).PinEditor);

const opened = signal<{ session: Session } | { unknownStage: string } | undefined>(undefined);

export function openStage(stageId: string): Session | undefined {
  const stage = deskOf(stageId);
  if (opened.value && "session" in opened.value) opened.value.session.dispose();
  const session = stage && new Session(stage);
  resumeTutorial(stageId);
  opened.value = session ? { session } : { unknownStage: stageId };
  return session;
}

export function Play(): JSX.Element {
  const t = text.value, state = opened.value;
  const session = state && "session" in state ? state.session : undefined;
  return (
    <Shell
      page="play"
      title={session?.stage.name}
      heading={session && <StageHeading stage={session.stage} />}
    >
      {session ? <Workplace key={session} session={session} /> : (
        <main class="sheet">
          {state && "unknownStage" in state && (
            <>
              <h1>{t.play.unknownStage(state.unknownStage)}</h1>
              <a class="button primary" href={pageUrl()}>{t.shell.stages}</a>
            </>
          )}
        </main>
      )}
    </Shell>
  );
}

function StageHeading({ stage }: { stage: Desk }): JSX.Element {
  const siblings = siblingsOf(stage),
    index = siblings.findIndex(({ id }) => id === stage.id),
    t = text.value.play;
  if (index < 0) {
    return (
      <div class="stage-heading">
        <h1>{stage.source ? stage.name : text.value.editing.workbench}</h1>
      </div>
    );
  }
  const link = (to: GameStage | undefined, label: string, icon: JSX.Element): JSX.Element | undefined =>
    to && (
      <a class="icon-button" href={stageUrl(to.id)} aria-label={`${label}: ${to.name}`} title={to.name}>
        {icon}
      </a>
    );
  return (
    <div class="stage-heading">
      {link(siblings[index - 1], t.previousStage, <ChevronLeft size={18} aria-hidden />)}
      <h1>
        <small>{String(index + 1).padStart(2, "0")}</small> {stage.name}
      </h1>
      {link(siblings[index + 1], t.nextStage, <ChevronRight size={18} aria-hidden />)}
    </div>
  );
}

function Workplace({ session }: { session: Session }): JSX.Element {
  const { stage } = session, t = text.value.play;
  const tab = session.panel;
  const isTaught = stage.id in IDEAS_OF_STAGE || stage.instructionPin ||
    stage.id === FIRST_STAGE_ID && !isCoached.value;
  useEffect(() => {
    const stop = new AbortController(), { signal } = stop;
    addEventListener("keydown", (event) => handleKey(session, event), { signal });
    document.addEventListener("paste", (event) => {
      if (isElsewhere(event) || session.inspection.isInside) return;
      const clipped = event.clipboardData!.getData("text");
      void load(() => import("./paste.ts")).then((module) => module?.paste(session.editor, clipped));
    }, { signal });
    return () => stop.abort();
  }, []);
  return (
    <main class="workplace" data-tab={tab.value}>
      <Palette session={session} />
      <Toolbar session={session} />
      <div class="board-settings">
        <SizeFields session={session} />
        <IconButton
          icon={Files}
          label={text.value.drafts.title}
          labelled
          onClick={() => session.dialog.value = "drafts"}
        />
        <MoreButton session={session} />
      </div>
      <div class="bench">
        <EditorBoard session={session} />
        <div class="notes">
          <TrailBar inspection={session.inspection} top={text.value.inspect.myBoard} />
          <SlowMotion inspection={session.inspection} />
          <SelectedPart session={session} />
          <ProbeCard inspection={session.inspection} onPin={() => tab.value = "tests"} />
        </div>
        {isCoached.value && (
          <aside class="coach" aria-label={t.tutorial}>
            <Coach session={session} />
          </aside>
        )}
        <ContextBar session={session} />
      </div>
      <Inputs inspection={session.inspection} />
      <Score session={session} />
      <div class="tabs">
        {PANELS.map((name) => (
          <button
            key={name}
            name={name}
            type="button"
            aria-pressed={tab.value === name}
            onClick={() => tab.value = name}
          >
            {name === "tests" && !session.tested ? text.value.editing.pins.title : t[name]}
          </button>
        ))}
      </div>
      <div class="brief" tabIndex={0}>
        <section class="task" aria-label={t.task}>
          <h2>{t.task}</h2>
          <Prose>{stage.task[language.value]}</Prose>
          <p class="why">{stage.why[language.value]}</p>
          {session.tested && <Help stage={session.tested} />}
          {session.tested && isTaught && <Teaching stage={session.tested} isBlank={session.isBlank.value} />}
        </section>
        {!session.tested && <PinEditor session={session} />}
        <Tests session={session} />
      </div>
      {session.dialog.value && <Dialogs session={session} reopen={() => openStage(stage.id)} />}
    </main>
  );
}
