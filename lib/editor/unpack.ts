import type { Instance } from "../game/circuit.ts";
import {
  cellInside,
  cellKey,
  cellRect,
  type Design,
  type Part,
  type Placement,
  sameSlot,
  terminalWidth,
} from "../game/model.ts";
import { orientDesign } from "../game/transform.ts";
import { slotsOf } from "./border.ts";
import { type EditContext, Refusal } from "./edit.ts";
import type { Editor } from "./editor.ts";
import { stamp, type Stamped, without } from "./fragment.ts";
import { makeWire, sidesOf } from "./stroke.ts";
import { facing, Survey } from "./survey.ts";

/**
 * Puts a part's contents in its place. Terminals that the part's edge kept apart would now meet: a loose end of
 * wire is cut back, and anything else is refused, so the circuit stays the same.
 */
export function unpack(
  design: Design,
  placement: Placement,
  part: Part,
  context: EditContext,
): Stamped | Refusal {
  const contents = orientDesign(part.design, placement, context.parts);
  const stamped = stamp(
    without(design, { cells: [], placements: [placement] }),
    { ...contents, pins: [] },
    placement,
    context,
    false,
  );
  if (stamped instanceof Refusal) return stamped;
  const cells = { ...stamped.design.cells }, survey = new Survey({ ...stamped.design, cells }, context);
  const meetings = slotsOf(contents)
    .filter((slot) => !contents.pins.some((pin) => sameSlot(pin, slot)))
    .flatMap((slot) => {
      const { x, y } = cellInside(contents, slot),
        inner = { x: x + placement.x, y: y + placement.y, side: slot.side };
      const ends = [inner, facing(inner)];
      if (!ends.every((end) => survey.widthAt(end))) return [];
      const stub = ends.find((end) => survey.wireAt(end)?.kind === "wire");
      if (!stub) return ends.map(cellRect);
      const wire = survey.wireAt(stub)!;
      cells[cellKey(stub)] = makeWire(
        sidesOf(wire).filter((side) => side !== stub.side),
        terminalWidth(wire, stub.side)!,
      );
      return [];
    });
  return meetings.length
    ? new Refusal("would-join", meetings)
    : { ...stamped, design: { ...stamped.design, cells } };
}

export function unpackPart(editor: Editor, { placement, outline }: Instance): void {
  const result = unpack(editor.state.design, placement, outline as Part, editor.context);
  if (!(result instanceof Refusal)) editor.choose({ kind: "select" });
  editor.apply(result, "unpacked");
}
