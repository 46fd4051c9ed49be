import {
  type Cell,
  cellInside,
  cellKey,
  type Design,
  isVertical,
  type Orientation,
  parseCellKey,
  type Placement,
  type Rotation,
  SIDES,
  type Size,
  type Slot,
} from "./model.ts";
import { footprint, mirrored, orientCell, orientSide, orientSize } from "./orientation.ts";
import { type OutlineLookup, outlineOf } from "./primitives.ts";

/** The whole board, mirrored and then turned. A missing part counts as one cell. */
export function orientDesign(design: Design, orientation: Orientation, parts: OutlineLookup): Design {
  const cells = Object.entries(design.cells).map(([key, cell]) => [
    cellKey(orientCell(parseCellKey(key), design, orientation)),
    orientSides(cell, orientation),
  ]);
  return {
    ...design,
    ...orientSize(design, orientation),
    cells: Object.fromEntries(cells),
    placements: design.placements.map((placement) => orientPlacement(placement, design, orientation, parts)),
    pins: design.pins.map((pin) => ({ ...pin, ...orientSlot(pin, design, orientation) })),
  };
}

function orientSides(cell: Cell, orientation: Orientation): Cell {
  if (cell.kind === "wire") {
    const oriented = { ...cell };
    for (const side of SIDES) oriented[orientSide(side, orientation)] = cell[side];
    return oriented;
  }
  if (orientation.rotation % 2 === 0) return cell;
  const { busNS, busEW, ...rest } = cell;
  return { ...rest, ...busEW ? { busNS: true } : {}, ...busNS ? { busEW: true } : {} };
}

function orientPlacement(
  placement: Placement,
  board: Size,
  orientation: Orientation,
  parts: OutlineLookup,
): Placement {
  const rect = footprint(placement, outlineOf(placement.componentId, parts) ?? { width: 1, height: 1 });
  const corner = orientCell(rect, board, orientation);
  const opposite = orientCell(
    { x: rect.x + rect.width - 1, y: rect.y + rect.height - 1 },
    board,
    orientation,
  );
  const { rotation, mirror } = orientation.mirror ? mirrored(placement) : placement;
  return {
    ...placement,
    x: Math.min(corner.x, opposite.x),
    y: Math.min(corner.y, opposite.y),
    rotation: (rotation + orientation.rotation) % 4 as Rotation,
    mirror,
  };
}

function orientSlot(slot: Slot, board: Size, orientation: Orientation): Slot {
  const { x, y } = orientCell(cellInside(board, slot), board, orientation);
  const side = orientSide(slot.side, orientation);
  return { side, index: isVertical(side) ? x : y };
}
