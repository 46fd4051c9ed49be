import {
  cellOutside,
  type Design,
  isOnBoard,
  OPPOSITE,
  pinWidth,
  type Point,
  samePoint,
  type Side,
  terminalWidth,
  type Width,
} from "../game/model.ts";
import { terminals } from "../game/orientation.ts";
import { outlineOf } from "../game/primitives.ts";
import { type Bench, placementAt, wireAt } from "./edit.ts";

/** The width of the terminal on one side of a cell, be it a wire's, a part's or, beyond the border, a pin's. */
export function terminalAt(design: Design, cell: Point, side: Side, bench: Bench): Width | undefined {
  if (!isOnBoard(design, cell)) {
    const pin = design.pins.find((pin) =>
      OPPOSITE[pin.side] === side && samePoint(cellOutside(design, pin), cell)
    );
    return pin && pinWidth(pin);
  }
  const wire = wireAt(design, cell);
  if (wire) return terminalWidth(wire, side);
  const placement = placementAt(design, cell, bench);
  const outline = placement && outlineOf(placement.componentId, bench.parts);
  const terminal = outline &&
    terminals(placement, outline).find((at) => at.side === side && samePoint(at, cell));
  return terminal && pinWidth(terminal.pin);
}
