import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Session } from "../../lib/app/session/session.ts";
import { type CellChanges, changedCells, type EditContext } from "../../lib/editor/edit.ts";
import { rectsOf } from "../../lib/editor/fragment.ts";
import { type Line, rectOfLine } from "../../lib/editor/lines.ts";
import type { Anchor } from "../../lib/editor/route.ts";
import { growthOf, type Proposal } from "../../lib/editor/tools/gesture.ts";
import { descriptorOf } from "../../lib/editor/tools/tool.ts";
import type { Circuit } from "../../lib/game/circuit.ts";
import {
  area,
  cellOutside,
  cellRect,
  type Design,
  padded,
  type Rect,
  samePoint,
} from "../../lib/game/model.ts";
import { isRelay } from "../../lib/game/primitives.ts";
import { Contents, Pin } from "../board/BoardArt.tsx";
import { CELL } from "../board/geometry.ts";
import { Pixel } from "../board/Layers.tsx";
import { Marks } from "../board/Marks.tsx";
import { namedPins } from "../board/lettering.ts";
import { Tag } from "../board/Names.tsx";
import { app } from "../kit/app.ts";
import { text } from "../kit/text.ts";

/** The selection, and what the gesture under way would change. */
export function Overlay({ session }: { session: Session }): JSX.Element {
  const { design, selection, proposal, refusal, tool, spot, loose } = session.state.value;
  const { context } = session.editor;
  const { held, markedLines } = descriptorOf(tool);
  const spare = useMemo(() => markedLines?.(design, context) ?? [], [design, markedLines]);
  const chosen = proposal?.spot ?? spot;
  const chosenLines: Line[] = chosen && !proposal?.line
    ? [{ kind: "row", index: chosen.y }, { kind: "column", index: chosen.x }]
    : [];
  // What is in the hand would become the selection, but isn't yet.
  const selected = held ? selection : proposal?.selection ?? selection;
  const refused = proposal?.refusal ?? refusal;
  return (
    <g class="overlay">
      {proposal && <Preview design={design} proposal={proposal} context={context} />}
      <Marks look="selected" rects={rectsOf(selected, context)} />
      <Marks look="spare" rects={spare.map((line) => rectOfLine(design, line))} />
      <Marks look="spot" rects={chosenLines.map((line) => rectOfLine(design, line))} />
      <Marks look="loose" rects={proposal?.loose ?? loose} />
      <Marks look="box" rects={proposal?.box ? [proposal.box] : []} />
      <Marks look="fault" rects={refused?.at ?? []} />
      {proposal?.ends && <Ends circuit={session.circuit.value} ends={proposal.ends} />}
    </g>
  );
}

/** Says which terminals a wire would join, as they may be too small to tell. */
function Ends({ circuit: { design, instances }, ends }: { circuit: Circuit; ends: Anchor[] }): JSX.Element {
  const pixel = useContext(Pixel)!, { coil } = text.value.help;
  const nameOf = (componentId: string, pin: string): string => {
    if (componentId === "one") return "1";
    return isRelay(componentId) && pin === "c" ? coil : pin;
  };
  const named = useMemo(() => [
    ...namedPins(design),
    ...instances.flatMap(({ terminals, placement: { componentId } }) =>
      terminals.map((end) => ({ ...end, name: nameOf(componentId, end.pin.name) }))
    ),
  ], [instances, coil]);
  const shown = named.filter((end) => ends.some((other) => samePoint(other, end) && other.side === end.side));
  return <g>{shown.map((end, i) => <Tag key={i} end={end} pixel={pixel} />)}</g>;
}

function Preview(
  { design, proposal, context }: { design: Design; proposal: Proposal; context: EditContext },
): JSX.Element | null {
  const { design: next, cells, frame, carried, refusal } = proposal;
  if (proposal.line) return <Marks look="going" rects={[proposal.line]} />;
  const growth = growthOf(design, proposal);
  if (growth) return <Grown design={next!} frame={growth} />;
  if (frame) {
    return (
      <g transform={`translate(${frame.x * CELL} ${frame.y * CELL})`}>
        <Marks look={refusal ? "frame refused" : "frame"} rects={[{ ...frame, x: 0, y: 0 }]} />
        {next?.pins.map((pin) => <Pin key={pin.name} board={next} pin={pin} />)}
        <text
          class="frame-size"
          x={frame.width * CELL / 2}
          y={frame.height * CELL / 2}
          font-size={Math.max(12, frame.width * 3)}
        >
          {frame.width}×{frame.height} = {area(frame)}
        </text>
      </g>
    );
  }
  if (next === design) return null;
  if (next || cells) {
    return <Difference before={design} after={next ?? design} wires={cells} context={context} />;
  }
  if (!carried) return null;
  return (
    <g class="ghost" transform={`translate(${carried.at.x * CELL} ${carried.at.y * CELL})`}>
      <Contents circuit={app.parts.expander.value.board(carried.fragment)} />
    </g>
  );
}

/** Where an edit grows the board, everything may shift, so the whole of the new board is drawn over the old. */
function Grown({ design, frame }: { design: Design; frame: Rect }): JSX.Element {
  const circuit = useMemo(() => app.parts.expander.peek().board(design), [design]);
  const edges = { ...frame, x: 0, y: 0 };
  return (
    <g class="proposed" transform={`translate(${frame.x * CELL} ${frame.y * CELL})`}>
      <Marks look="covered" rects={[padded(edges, 1)]} />
      <Marks look="frame" rects={[edges]} />
      <Contents circuit={circuit} />
      {design.pins.map((pin) => <Pin key={pin.name} board={design} pin={pin} />)}
    </g>
  );
}

interface DifferenceProps {
  before: Design;
  after: Design;
  wires?: CellChanges;
  context: EditContext;
}

/** Draws only what differs, over the board, so that a stroke costs the same on a CPU as on a gate. */
function Difference({ before, after, wires, context }: DifferenceProps): JSX.Element {
  const { going, covered, added, movedPins } = useMemo(() => {
    const changes = [...wires ?? changedCells(before, after)].filter(([key, cell]) =>
      before.cells[key] !== cell
    );
    const cells = Object.fromEntries(changes.flatMap(([key, cell]) => cell ? [[key, cell]] : []));
    const were = new Set(before.placements), are = new Set(after.placements);
    const placements = after.placements.filter((placement) => !were.has(placement));
    const gone = {
      cells: changes.flatMap(([key, cell]) => cell ? [] : key),
      placements: before.placements.filter((placement) => !are.has(placement)),
    };
    const leftSlots = before.pins.filter((pin) => !after.pins.includes(pin)).map((pin) =>
      cellRect(cellOutside(before, pin))
    );
    return {
      going: [...rectsOf(gone, context), ...leftSlots],
      covered: rectsOf({ cells: Object.keys(cells), placements: [] }, context),
      added: app.parts.expander.peek().board({ ...after, cells, placements, pins: [] }),
      movedPins: after.pins.filter((pin) => !before.pins.includes(pin)),
    };
  }, [before, after, wires]);
  return (
    <g class="proposed">
      <Marks look="going" rects={going} />
      <Marks look="covered" rects={covered} />
      <Contents circuit={added} />
      {movedPins.map((pin) => <Pin key={pin.name} board={after} pin={pin} />)}
    </g>
  );
}
