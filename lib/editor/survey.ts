import {
  type Cell,
  cellKey,
  cellOutside,
  type Design,
  isOnBoard,
  neighbour,
  OPPOSITE,
  pinWidth,
  type Point,
  type Side,
  type Size,
  type Slot,
  terminalWidth,
  type Width,
} from "../game/model.ts";
import { terminals } from "../game/orientation.ts";
import { outlineOf } from "../game/primitives.ts";
import { type EditContext, rectOf } from "./edit.ts";

/** One side of a cell. A pin is the inward side of the cell beyond the border. */
export interface End extends Point {
  side: Side;
}

export const endKey = (end: End): string => cellKey(end) + end.side;
export const endOfPin = (board: Size, slot: Slot): End => ({
  ...cellOutside(board, slot),
  side: OPPOSITE[slot.side],
});
export const facing = (end: End): End => ({ ...neighbour(end, end.side), side: OPPOSITE[end.side] });

/** Answers many questions about one board's parts and pins, each at once. Its wires may be swapped for others. */
export class Survey {
  readonly #isCovered: Uint8Array;
  readonly #terminals = new Map<string, Width>();
  /** Those of the parts and pins. */
  readonly terminals: End[] = [];
  cells: Design["cells"];

  constructor(readonly design: Design, context: EditContext) {
    const { width, height } = design;
    this.cells = design.cells;
    this.#isCovered = new Uint8Array(
      Math.max(0, Math.min(width, context.maxSide) * Math.min(height, context.maxSide)),
    );
    for (const placement of design.placements) {
      const rect = rectOf(placement, context), outline = outlineOf(placement.componentId, context.parts);
      for (let y = Math.max(rect.y, 0); y < Math.min(rect.y + rect.height, height, context.maxSide); y++) {
        this.#isCovered.fill(
          1,
          y * width + Math.max(rect.x, 0),
          y * width + Math.max(0, Math.min(rect.x + rect.width, width)),
        );
      }
      for (const end of outline ? terminals(placement, outline) : []) {
        this.#add(end, pinWidth(end.pin));
      }
    }
    for (const pin of design.pins) {
      this.#add(endOfPin(design, pin), pinWidth(pin));
    }
  }

  #add({ x, y, side }: End, width: Width): void {
    this.terminals.push({ x, y, side });
    this.#terminals.set(endKey({ x, y, side }), width);
  }

  /** Whether a cell is on the board and under no part. */
  takesWire(cell: Point): boolean {
    return isOnBoard(this.design, cell) && !this.#isCovered[cell.y * this.design.width + cell.x];
  }

  wireAt(cell: Point): Cell | undefined {
    return this.cells[cellKey(cell)];
  }

  /** The width of the terminal there, be it a wire's, a part's or a pin's. */
  widthAt(end: End): Width | undefined {
    const wire = this.wireAt(end);
    return wire ? terminalWidth(wire, end.side) : this.#terminals.get(endKey(end));
  }

  isConnected(end: End): boolean {
    return this.widthAt(end) !== undefined && this.widthAt(end) === this.widthAt(facing(end));
  }
}
