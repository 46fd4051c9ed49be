// The cell cursor, with which a keyboard does all that a pointer does.
import type { Session } from "../../lib/app/session/session.ts";
import { clamp, middleOf } from "../../lib/game/points.ts";
import { chordOf } from "../../lib/editor/keys.ts";
import type { Instance } from "../../lib/game/circuit.ts";
import { levelsWithin } from "../../lib/game/explain/places.ts";
import { labelOf } from "../../lib/game/labels.ts";
import {
  cellKey,
  cellOutside,
  contains,
  DIRECTION,
  isOnBoard,
  type Part,
  type Point,
  samePoint,
  type Side,
} from "../../lib/game/model.ts";
import { isPrimitive } from "../../lib/game/primitives.ts";
import { valueLabel } from "../board/levels.ts";
import type { PointerTarget } from "../board/Viewport.tsx";
import type { Inspection } from "../../lib/app/inspection.ts";
import { text } from "../kit/text.ts";

const ARROWS: Record<string, Side> = { ArrowUp: "n", ArrowRight: "e", ArrowDown: "s", ArrowLeft: "w" };
/** Cells at a time, with Shift. */
const LEAP = 8;

export function handleCursorKey(
  { screen: { cursor }, editor, inspection }: Session,
  target: PointerTarget,
  event: KeyboardEvent,
): void {
  const chord = chordOf(event), side = ARROWS[chord.replace("Shift+", "")];
  if (event.altKey || (!side && chord !== "Enter" && chord !== "Space")) return;
  event.preventDefault();
  const { width, height } = inspection.interior.value.circuit.design, was = cursor.value ?? { x: 0, y: 0 };
  const heading = side ? DIRECTION[side] : { x: 0, y: 0 }, stride = event.shiftKey ? LEAP : 1;
  const isDragging = editor.state.mode === "dragging";
  // It may go beyond the ring of pins only while dragging an edge outwards.
  const beyond = isDragging ? editor.context.maxSide : 0;
  const cell = {
    x: clamp(was.x + heading.x * stride, -1 - beyond, width + beyond),
    y: clamp(was.y + heading.y * stride, -1 - beyond, height + beyond),
  };
  cursor.value = cell;
  const point = middleOf(cell);
  target.move(point);
  if (side) return;
  if (isDragging) return target.release();
  if (chord === "Enter" && inspection.isInside) inspection.lookInto(point);
  target.press(point, {});
  if (chord === "Space") return;
  target.release();
  target.click(point);
}

/** A cell in words, for a screen reader. */
export function describeCell(inspection: Inspection, cell: Point): string {
  const t = text.value.cells,
    interior = inspection.interior.value,
    { circuit } = interior,
    { design, wiring } = circuit;
  const levels = levelsWithin(interior, inspection.reading.value.levels);
  const level = (conductor: number): string => t.level(valueLabel(circuit.netsOf(conductor), levels));
  const nameOf = ({ placement: { componentId: id }, outline }: Instance): string =>
    isPrimitive(id) ? text.value.primitives[id].name : (outline as Part).name;
  const label = labelOf(
    design.cells[cellKey(cell)] ?? circuit.instances.find(({ rect }) => contains(rect, cell))?.placement,
  );
  const things = [
    ...label ? [label] : [],
    ...wiring.pins.filter(({ pin }) => samePoint(cellOutside(design, pin), cell)).map(({ pin, conductor }) =>
      t.pins[pin.dir](pin.name, level(conductor))
    ),
    ...wiring.segments.filter((segment) => samePoint(segment, cell)).map(({ sides, conductor }) =>
      t.wire(wiring.conductorWidths[conductor] === 8, sides.map((side) => t.sides[side]), level(conductor))
    ),
    ...circuit.instances.filter(({ rect }) => contains(rect, cell)).flatMap((instance) => [
      nameOf(instance),
      ...instance.terminals.filter((terminal) =>
        samePoint(terminal, cell) && instance.placement.componentId !== "one"
      )
        .map(({ pin, side, conductor }) => t.terminal(pin.name, t.sides[side], level(conductor))),
    ]),
  ];
  return t.at(cell.x, cell.y, things.length ? things : [isOnBoard(design, cell) ? t.empty : t.border]);
}
