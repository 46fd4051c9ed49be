// Boards at one scale, in the order given, standing in rows like things on shelves. The scale is the largest at which
// the rows fit.
import type { Rect, Size } from "../game/model.ts";

export interface Shelving {
  /** In pixels. */
  room: Size;
  /** What the words under a board need. */
  label: Size;
  gap: number;
  maxPixelsPerCell: number;
}

export interface Shelved {
  pixelsPerCell: number;
  /** Where each board goes. Its label is centred below it. */
  places: Rect[];
  height: number;
}

/** Cells left clear all round a board, for its pins. */
export const PIN_ROOM = 1;
const SHRINKING = 0.97;

function shelveAt(boards: Size[], { room, label, gap }: Shelving, pixelsPerCell: number): Shelved {
  const border = PIN_ROOM * pixelsPerCell;
  const slotOf = (board: Size): number => Math.max(board.width * pixelsPerCell + 2 * border, label.width);
  const widthOf = (row: Size[]): number => row.reduce((sum, board) => sum + slotOf(board) + gap, -gap);
  const rows: Size[][] = [];
  // From the last board back, so that the row left short is the first, where small boards leave the least gap.
  for (const board of boards.toReversed()) {
    const [row] = rows;
    if (row && widthOf([board, ...row]) <= room.width) row.unshift(board);
    else rows.unshift([board]);
  }
  const places: Rect[] = [];
  let top = 0;
  for (const row of rows) {
    const shelf = top + border + Math.max(...row.map(({ height }) => height)) * pixelsPerCell;
    const spare = (room.width - widthOf(row)) / (row.length + 1);
    let left = spare;
    for (const board of row) {
      const width = board.width * pixelsPerCell, height = board.height * pixelsPerCell;
      places.push({ x: left + (slotOf(board) - width) / 2, y: shelf - height, width, height });
      left += slotOf(board) + gap + spare;
    }
    top = shelf + border + label.height + gap;
  }
  return { pixelsPerCell, places, height: top - gap };
}

export function shelve(boards: Size[], shelving: Shelving): Shelved {
  const widest = Math.max(...boards.map(({ width }) => width + 2 * PIN_ROOM));
  let pixelsPerCell = Math.min(shelving.maxPixelsPerCell, shelving.room.width / widest);
  for (;; pixelsPerCell *= SHRINKING) {
    const shelved = shelveAt(boards, shelving, pixelsPerCell);
    // Below a pixel a cell it is the labels that don't fit, and the poster has to grow.
    if (shelved.height <= shelving.room.height || pixelsPerCell < 1) return shelved;
  }
}
