import { signal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GameStage } from "../../stages/define.ts";
import { findStage, STAGES } from "../../stages/index.ts";
import { Prose } from "../shell/controls.tsx";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { language, text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { handleKey } from "./commands.ts";
import { Drafts } from "./Drafts.tsx";
import { EditorBoard } from "./EditorBoard.tsx";
import { Inputs } from "./Inputs.tsx";
import { ProbeCard } from "./inspect/Probe.tsx";
import { SlowMotion } from "./inspect/SlowMotion.tsx";
import { SelectedPart, TrailBar } from "./inspect/TrailBar.tsx";
import { Palette } from "./Palette.tsx";
import { Score, SizeFields } from "./Score.tsx";
import { PANELS, Session } from "./session.ts";
import { Tests } from "./tests/Tests.tsx";
import { Toolbar, ToolTip } from "./Toolbar.tsx";

const opened = signal<{ session: Session } | { unknownStage: string } | undefined>(undefined);

export function openStage(stageId: string): void {
  const stage = findStage(stageId);
  if (opened.value && "session" in opened.value) opened.value.session.dispose();
  opened.value = stage ? { session: new Session(stage) } : { unknownStage: stageId };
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

function StageHeading({ stage }: { stage: GameStage }): JSX.Element {
  const index = STAGES.indexOf(stage), t = text.value.play;
  const link = (to: GameStage | undefined, label: string, icon: JSX.Element): JSX.Element | undefined =>
    to && (
      <a class="icon-button" href={stageUrl(to.id)} aria-label={`${label}: ${to.name}`} title={to.name}>
        {icon}
      </a>
    );
  return (
    <div class="stage-heading">
      {link(STAGES[index - 1], t.previousStage, <ChevronLeft size={18} aria-hidden />)}
      <h1>
        <small>{String(index + 1).padStart(2, "0")}</small> {stage.name}
      </h1>
      {link(STAGES[index + 1], t.nextStage, <ChevronRight size={18} aria-hidden />)}
    </div>
  );
}

function Workplace({ session }: { session: Session }): JSX.Element {
  const { stage } = session, t = text.value.play;
  const tab = session.panel;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(session, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  return (
    <main class="workplace" data-tab={tab.value}>
      <Palette session={session} />
      <Toolbar session={session} />
      <div class="board-settings">
        <SizeFields session={session} />
        <Drafts session={session} reopen={() => openStage(stage.id)} />
      </div>
      <div class="bench">
        <EditorBoard session={session} />
        <div class="notes">
          <TrailBar session={session} />
          <SlowMotion inspection={session.inspection} />
          <SelectedPart session={session} />
          <ProbeCard session={session} />
        </div>
        <ToolTip session={session} />
      </div>
      <Inputs session={session} />
      <Score session={session} />
      <div class="tabs">
        {PANELS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={tab.value === name}
            onClick={() => tab.value = name}
          >
            {t[name]}
          </button>
        ))}
      </div>
      <div class="brief">
        <section class="task" aria-label={t.task}>
          <h2>{t.task}</h2>
          <Prose>{stage.task[language.value]}</Prose>
          <p class="why">{stage.why[language.value]}</p>
        </section>
        <Tests session={session} />
      </div>
    </main>
  );
}
