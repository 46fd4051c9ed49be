import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { levelsWithin } from "../../lib/game/explain/places.ts";
import { cellOutside, cellRect, type Size } from "../../lib/game/model.ts";
import { BoardArt } from "../board/BoardArt.tsx";
import { CELL } from "../board/geometry.ts";
import { Marks } from "../board/Marks.tsx";
import { SlipMarks, Spotlight } from "../board/Spotlight.tsx";
import { Viewport } from "../board/Viewport.tsx";
import { text } from "../shell/settings.ts";
import { ProbeLight } from "./inspect/Probe.tsx";
import { Overlay } from "./Overlay.tsx";
import { pointerTarget } from "./pointer.ts";
import type { Session } from "./session.ts";

export function EditorBoard({ session }: { session: Session }): JSX.Element {
  const { circuit: { design }, through } = session.inspection.interior.value;
  const target = useMemo(() => pointerTarget(session), []);
  const isOwnBoard = through.length === 0;
  return (
    <Viewport board={design} label={text.value.board.label(design)} target={target} camera={session.camera}>
      {isOwnBoard && <Grips width={design.width} height={design.height} />}
      <Live session={session} />
      <Findings session={session} />
      <ProbeLight session={session} />
      {isOwnBoard && <Overlay session={session} />}
    </Viewport>
  );
}

function Live({ session: { inspection } }: { session: Session }): JSX.Element {
  const interior = inspection.interior.value;
  const { levels, slow, inputs } = inspection.reading.value;
  const driven = interior.through.length ? undefined : inspection.spec.inputs.unpack(inputs);
  return (
    <g>
      <BoardArt circuit={interior.circuit} levels={levelsWithin(interior, levels)} inputs={driven} />
      {slow && <Spotlight interior={interior} look="changed" nets={slow.changed} />}
    </g>
  );
}

/** What is malformed, what looks like a slip, and the cause of the verdict while its step is shown. */
function Findings({ session }: { session: Session }): JSX.Element {
  const interior = session.inspection.interior.value, cause = session.cause.value;
  const { design, problems } = interior.circuit;
  const wrongPins = interior.through.length ? [] : session.verification.value.report?.problems ?? [];
  const strayPins = design.pins.filter(({ name }) =>
    wrongPins.some((problem) => problem.code === "wrong-pin" && problem.pin === name)
  );
  return (
    <g>
      <Marks look="fault" rects={problems.flatMap((problem) => problem.at ?? [])} />
      <Marks look="fault" rects={strayPins.map((pin) => cellRect(cellOutside(design, pin)))} />
      {interior.through.length === 0 && <SlipMarks slips={session.slips.value} />}
      {cause && session.isShowingCause && (
        <Spotlight interior={interior} look="cause" nets={cause.nets} places={cause.places} />
      )}
    </g>
  );
}

/** Marks at the corners, which say that the edges can be dragged. */
function Grips({ width, height }: Size): JSX.Element {
  const corners = [[0, 0, -1, -1], [width, 0, 1, -1], [0, height, -1, 1], [width, height, 1, 1]];
  const grips = corners.map(([x, y, dx, dy]) =>
    `M${x * CELL + dx * 12} ${y * CELL + dy}v${dy * 11}h${-dx * 11}`
  );
  return <path class="grip" d={grips.join("")} />;
}
