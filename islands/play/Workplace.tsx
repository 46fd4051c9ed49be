import { Files } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Inputs } from "../inspect/Inputs.tsx";
import { ProbeCard } from "../inspect/Probe.tsx";
import { SlowMotion } from "../inspect/SlowMotion.tsx";
import { TrailBar } from "../inspect/TrailBar.tsx";
import { isCoached } from "../learn/tutorial.ts";
import { IconButton } from "../shell/controls.tsx";
import { lazy, load } from "../shell/lazy.tsx";
import { isNarrow } from "../shell/narrow.ts";
import { text } from "../shell/settings.ts";
import { handleKey, isElsewhere } from "./commands.ts";
import { ContextBar } from "./ContextBar.tsx";
import { EditorBoard } from "./EditorBoard.tsx";
import { Palette } from "./Palette.tsx";
import { Score } from "./Score.tsx";
import { SelectedPart } from "./SelectedPart.tsx";
import { PANELS, type Session } from "./session.ts";
import { SizeFields } from "./SizeFields.tsx";
import { Task } from "./Task.tsx";
import { Tests } from "./tests/Tests.tsx";
import { MoreButton, Toolbar } from "./Toolbar.tsx";

const Coach = lazy(async () => (await import("../learn/Coach.tsx")).Coach);
const Dialogs = lazy(async () => (await import("./Dialogs.tsx")).Dialogs);
const DockedDiagram = lazy(async () => (await import("./help/HintDiagram.tsx")).DockedDiagram);
const PinEditor = lazy(async () => (await import("./PinEditor.tsx")).PinEditor);

export function Workplace({ session, reopen }: { session: Session; reopen(): void }): JSX.Element {
  const t = text.value.play, tab = session.panel, brief = useRef<HTMLDivElement>(null);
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
      {session.isDiagramDocked.value && (
        <DockedDiagram
          stage={session.tested!}
          onClose={() => session.isDiagramDocked.value = false}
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
      {session.dialog.value && <Dialogs session={session} reopen={reopen} />}
    </main>
  );
}
