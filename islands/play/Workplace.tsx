import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { offeredIn } from "../../lib/app/offered.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { originOfDraft } from "../../lib/save/save.ts";
import { Inputs } from "../inspect/Inputs.tsx";
import { TrailBar } from "../inspect/TrailBar.tsx";
import { lazy, load } from "../kit/lazy.tsx";
import { isNarrow } from "../kit/narrow.ts";
import { text } from "../kit/text.ts";
import { handleKey, isElsewhere } from "./commands.ts";
import { Console } from "./Console.tsx";
import { EditorBoard } from "./EditorBoard.tsx";
import { useLanes, useOfferInView } from "./lanes.ts";
import { useMakingWay } from "./making-way.ts";
import { Palette } from "./Palette.tsx";
import { Sheet } from "./Sheet.tsx";
import { Task } from "./Task.tsx";
import { Tests } from "./tests/Tests.tsx";
import { BoardSettings, History, Tools } from "./Toolbar.tsx";

const Dialogs = lazy(async () => (await import("./Dialogs.tsx")).Dialogs);
const DockedDiagram = lazy(async () => (await import("./help/HintDiagram.tsx")).DockedDiagram);
const PinEditor = lazy(async () => (await import("./PinEditor.tsx")).PinEditor);

/** The board and everything round it. A wide window has the panels in a column, and a small one in a sheet. */
export function Workplace({ session }: { session: Session }): JSX.Element {
  const { screen, inspection } = session, isWide = !isNarrow();
  const offered = useMemo(() => offeredIn(session), []).value;
  const hasParts = useComputed(() => session.app.parts.shelves.value.length > 0).value;
  useMakingWay(session);
  useLanes(session);
  useOfferInView(session);
  useKeysAndPaste(session);
  useSteadyBanners(session);

  const tools = <Tools session={session} offered={offered} />;
  const settings = <BoardSettings session={session} />;
  const palette = <Palette session={session} offered={offered} />;
  const inputs = <Inputs inspection={inspection} />;
  const task = <Task session={session} />;
  const tests = (
    <>
      {!session.tested && <PinEditor session={session} />}
      <Tests session={session} />
    </>
  );
  const diagram = screen.isDiagramDocked.value && (
    <DockedDiagram
      stage={session.tested!}
      piece={screen.dockedPiece.value}
      onClose={() => screen.isDiagramDocked.value = false}
    />
  );
  return (
    <main class={`workplace${diagram ? " has-diagram" : ""}${hasParts ? " has-parts" : ""}`}>
      <div class="desk">
        {isWide && (
          <div class="toolbar">
            {tools}
            <History session={session} />
            {settings}
          </div>
        )}
        <div class="bench">
          <EditorBoard session={session} />
          <div class="notes">
            <CopyMark session={session} />
            <TrailBar inspection={inspection} top={text.value.inspect.myBoard} />
          </div>
        </div>
        <Console session={session} diagram={!isWide && diagram} />
      </div>
      {isWide
        ? (
          <>
            {diagram}
            <div class="brief" tabIndex={0}>{task}{tests}</div>
            {inputs}
            {palette}
          </>
        )
        : (
          <>
            {tools}
            <Sheet
              session={session}
              panels={{ task, parts: palette, tests: <>{tests}{inputs}</>, board: settings }}
            />
          </>
        )}
      {screen.dialog.value && <Dialogs session={session} offered={offered} />}
    </main>
  );
}

function useKeysAndPaste(session: Session): void {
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
}

/** On an upright phone banners are above the board, so one that comes or goes waits for the stroke to end. */
function useSteadyBanners({ screen }: Session): void {
  useSignalEffect(() => {
    if (!screen.isMidStroke.value || !isNarrow()) return;
    const banners = document.querySelector<HTMLElement>(".banners")!;
    banners.style.height = getComputedStyle(banners).height;
    return () => banners.style.height = "";
  });
}

function CopyMark({ session }: { session: Session }): JSX.Element | null {
  const origin = useComputed(() => originOfDraft(session.draft.current.value)).value, t = text.value.drafts;
  return origin === "own" ? null : <p class="badge copy-mark" title={t.aboutCopy}>{t.copyOf[origin]}</p>;
}
