import { useComputed } from "@preact/signals";
import { Files } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { PANELS } from "../../lib/app/session/screen.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { originOfDraft } from "../../lib/save/save.ts";
import { Inputs } from "../inspect/Inputs.tsx";
import { ProbeCard } from "../inspect/Probe.tsx";
import { SlowMotion } from "../inspect/SlowMotion.tsx";
import { TrailBar } from "../inspect/TrailBar.tsx";
import { app } from "../kit/app.ts";
import { IconButton } from "../kit/controls.tsx";
import { lazy, load } from "../kit/lazy.tsx";
import { isNarrow } from "../kit/narrow.ts";
import { text } from "../kit/text.ts";
import { handleKey, isElsewhere } from "./commands.ts";
import { ContextBar } from "./ContextBar.tsx";
import { EditorBoard } from "./EditorBoard.tsx";
import { useMakingWay } from "./making-way.ts";
import { Palette } from "./Palette.tsx";
import { Score } from "./Score.tsx";
import { SelectedPart } from "./SelectedPart.tsx";
import { SizeFields } from "./SizeFields.tsx";
import { Task } from "./Task.tsx";
import { Tests } from "./tests/Tests.tsx";
import { MoreButton, Toolbar } from "./Toolbar.tsx";
import { WireNamer } from "./WireNamer.tsx";

const Coach = lazy(async () => (await import("../learn/Coach.tsx")).Coach);
const Dialogs = lazy(async () => (await import("./Dialogs.tsx")).Dialogs);
const DockedDiagram = lazy(async () => (await import("./help/HintDiagram.tsx")).DockedDiagram);
const PinEditor = lazy(async () => (await import("./PinEditor.tsx")).PinEditor);

export function Workplace({ session }: { session: Session }): JSX.Element {
  const t = text.value.play, tab = session.screen.panel, brief = useRef<HTMLDivElement>(null);
  useMakingWay(session);
  // On a narrow screen the task and the tests take turns in one scrolling box.
  useLayoutEffect(() => {
    if (isNarrow()) brief.current!.scrollTo(0, 0);
  }, [tab.value]);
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
          onClick={() => session.screen.dialog.value = "drafts"}
        />
        <MoreButton session={session} />
      </div>
      <div class="bench">
        <EditorBoard session={session} />
        <div class="notes">
          <CopyMark session={session} />
          <TrailBar inspection={session.inspection} top={text.value.inspect.myBoard} />
          <SlowMotion inspection={session.inspection} />
          <SelectedPart session={session} />
          <ProbeCard inspection={session.inspection} onPin={() => tab.value = "tests"}>
            <WireNamer session={session} />
          </ProbeCard>
        </div>
        {app.tutorial.isRunning.value && (
          <aside class="coach" aria-label={t.tutorial}>
            <Coach session={session} />
          </aside>
        )}
        <ContextBar session={session} />
      </div>
      {session.screen.isDiagramDocked.value && (
        <DockedDiagram
          stage={session.tested!}
          onClose={() => session.screen.isDiagramDocked.value = false}
        />
      )}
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
      <div class="brief" tabIndex={0} ref={brief}>
        <Task session={session} />
        {!session.tested && <PinEditor session={session} />}
        <Tests session={session} />
      </div>
      {session.screen.dialog.value && <Dialogs session={session} />}
    </main>
  );
}

function CopyMark({ session }: { session: Session }): JSX.Element | null {
  const origin = useComputed(() => originOfDraft(session.draft.current.value)).value, t = text.value.drafts;
  return origin === "own" ? null : <p class="badge copy-mark" title={t.aboutCopy}>{t.copyOf[origin]}</p>;
}
