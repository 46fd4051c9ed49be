import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Session } from "../../lib/app/session/session.ts";
import { placesInParts, slipsWithin } from "../../lib/game/explain/in-view.ts";
import { isShowingCause } from "../../lib/app/session/show-cause.ts";
import { cellOutside, cellRect, type Size } from "../../lib/game/model.ts";
import { CELL } from "../board/geometry.ts";
import { Marks } from "../board/Marks.tsx";
import { SlipMarks, Spotlight } from "../board/Spotlight.tsx";
import { Viewport } from "../board/Viewport.tsx";
import { lazy } from "../kit/lazy.tsx";
import { text } from "../kit/text.ts";
import { ProbeLight } from "../inspect/Probe.tsx";
import { Live } from "../inspect/Live.tsx";
import { describeCell, handleCursorKey } from "./cursor.ts";
import { Overlay } from "./Overlay.tsx";
import { pointerTarget, shared } from "./pointer.ts";

const CoachMarks = lazy(async () => (await import("../learn/Coach.tsx")).CoachMarks);
const Coordinates = lazy(async () => (await import("../learn/Coordinates.tsx")).Coordinates);

export function EditorBoard({ session }: { session: Session }): JSX.Element {
  const { circuit: { design }, through } = session.inspection.interior.value;
  const targets = useMemo(() => shared(pointerTarget(session), session), []);
  const isOwnBoard = through.length === 0;
  const layers = [
    <g key="board">
      {isOwnBoard && <Grips width={design.width} height={design.height} />}
      <Live inspection={session.inspection} />
    </g>,
    <g key="marks">
      <Findings session={session} />
      <ProbeLight inspection={session.inspection} />
      {isOwnBoard && <Overlay session={session} />}
      {isOwnBoard && session.app.tutorial.isRunning.value && <CoachMarks session={session} />}
      <Cursor session={session} />
    </g>,
  ];
  const keyboard = {
    cell: session.screen.cursor,
    describedBy: "board-help",
    onKey: (event: KeyboardEvent) => handleCursorKey(session, targets.keyboard, event),
  };
  return (
    <>
      <Viewport
        keyboard={keyboard}
        board={design}
        label={text.value.board.label(design)}
        target={targets.pointer}
        camera={session.inspection.camera}
        layers={layers}
      />
      <p id="board-help" hidden>{text.value.cells.help}</p>
      <Announcer session={session} />
    </>
  );
}

/** What is malformed, what looks like a slip, and the cause of the verdict while its step is shown. */
function Findings({ session }: { session: Session }): JSX.Element {
  const interior = session.inspection.interior.value, cause = session.check.cause.value;
  const { design, problems } = interior.circuit;
  const wrongPins = interior.through.length ? [] : session.check.report.value?.problems ?? [];
  const strayPins = design.pins.filter(({ name }) =>
    wrongPins.some((problem) => problem.code === "wrong-pin" && problem.pin === name)
  );
  return (
    <g>
      <Marks look="fault" rects={problems.flatMap((problem) => problem.at ?? [])} />
      <Marks look="fault" rects={strayPins.map((pin) => cellRect(cellOutside(design, pin)))} />
      <SlipMarks slips={slipsWithin(interior, session.check.slips.value)} />
      {cause && isShowingCause(session) && (
        <Spotlight
          interior={interior}
          look="cause"
          nets={cause.nets}
          places={[...cause.places, ...placesInParts(session.check.slips.value)]}
        />
      )}
      {(cause || problems.length > 0) && <Coordinates session={session} />}
    </g>
  );
}

function Cursor({ session: { screen: { cursor } } }: { session: Session }): JSX.Element {
  return <Marks look="cursor" rects={cursor.value ? [cellRect(cursor.value)] : []} />;
}

function Announcer(
  { session: { screen: { cursor }, state, inspection } }: { session: Session },
): JSX.Element {
  const words = cursor.value &&
    `${state.value.mode === "dragging" ? text.value.cells.dragging : ""} ${
      describeCell(inspection, cursor.value)
    }`;
  return <p class="unseen" aria-live="polite" data-cursor>{words}</p>;
}

/** Marks at the corners, which say that the edges can be dragged. */
function Grips({ width, height }: Size): JSX.Element {
  const corners = [[0, 0, -1, -1], [width, 0, 1, -1], [0, height, -1, 1], [width, height, 1, 1]];
  const grips = corners.map(([x, y, dx, dy]) =>
    `M${x * CELL + dx * 12} ${y * CELL + dy}v${dy * 11}h${-dx * 11}`
  );
  return <path class="grip" d={grips.join("")} />;
}
