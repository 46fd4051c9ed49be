// These shapes are the file format, so their names and fields are fixed.

export type Side = "n" | "e" | "s" | "w";
export type Width = 1 | 8;
export type Rotation = 0 | 1 | 2 | 3;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

export interface Slot {
  side: Side;
  index: number;
}

export interface BorderPin extends Slot {
  name: string;
  dir: "in" | "out";
  width?: Width;
}

/** A conductor's name is the label on any of its cells. A crossing belongs to two, so it has none. */
export type Cell =
  | { kind: "wire"; n: boolean; e: boolean; s: boolean; w: boolean; bus?: boolean; label?: string }
  | { kind: "cross"; busNS?: boolean; busEW?: boolean };

export interface Orientation {
  rotation: Rotation;
  mirror: boolean;
}

export interface Placement extends Point, Orientation {
  componentId: string;
  /** The player's name for this one copy. */
  label?: string;
}

export interface Design extends Size {
  cells: Record<string, Cell>;
  placements: Placement[];
  pins: BorderPin[];
}

/** What a part shows to the board that it is placed on. */
export interface Outline extends Size {
  pins: BorderPin[];
}

export interface Part extends Outline {
  id: string;
  name: string;
  stageId: string;
  design: Design;
  createdAt: string;
}

export type PartLookup = (id: string) => Part | undefined;

/** Clockwise, so that a quarter turn is one place along. */
export const SIDES: readonly Side[] = ["n", "e", "s", "w"];
export const OPPOSITE: Record<Side, Side> = { n: "s", e: "w", s: "n", w: "e" };
export const DIRECTION: Record<Side, Point> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

export const area = (size: Size): number => size.width * size.height;
export const pinWidth = (pin: { width?: Width }): Width => pin.width ?? 1;
export const isVertical = (side: Side): boolean => side === "n" || side === "s";
export const cellKey = (cell: Point): string => `${cell.x},${cell.y}`;
export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const sameSlot = (a: Slot, b: Slot): boolean => a.side === b.side && a.index === b.index;

const CELL_KEY = /^(0|-?[1-9]\d*),(0|-?[1-9]\d*)$/;

/** A key that is not exactly what `cellKey` writes gives NaN, which lies on no board. */
export function parseCellKey(key: string): Point {
  const match = CELL_KEY.exec(key);
  return match ? { x: Number(match[1]), y: Number(match[2]) } : { x: NaN, y: NaN };
}

export function neighbour(cell: Point, side: Side): Point {
  return { x: cell.x + DIRECTION[side].x, y: cell.y + DIRECTION[side].y };
}

export function isOnBoard(board: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < board.width && y < board.height;
}

export function fitsOnBoard(board: Size, rect: Rect): boolean {
  return isOnBoard(board, rect) && rect.x + rect.width <= board.width && rect.y + rect.height <= board.height;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return isOnBoard(rect, { x: x - rect.x, y: y - rect.y });
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function padded({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export const cellRect = ({ x, y }: Point): Rect => ({ x, y, width: 1, height: 1 });
export const sideLength = (board: Size, side: Side): number => isVertical(side) ? board.width : board.height;

/** The cell of the board that a slot touches. */
export function cellInside(board: Size, { side, index }: Slot): Point {
  return isVertical(side)
    ? { x: index, y: side === "n" ? 0 : board.height - 1 }
    : { x: side === "w" ? 0 : board.width - 1, y: index };
}

/** Where a pin sits: just beyond the border. */
export const cellOutside = (board: Size, slot: Slot): Point => neighbour(cellInside(board, slot), slot.side);

/** The width of the terminal that a cell has on one side, if it has one. */
export function terminalWidth(cell: Cell, side: Side): Width | undefined {
  if (cell.kind === "cross") return (isVertical(side) ? cell.busNS : cell.busEW) ? 8 : 1;
  return cell[side] ? (cell.bus ? 8 : 1) : undefined;
}

export function lookupIn(parts: Iterable<Part>): PartLookup {
  const byId = new Map(Array.from(parts, (part) => [part.id, part]));
  return (id) => byId.get(id);
}

export function makePart(details: Pick<Part, "id" | "name" | "stageId" | "createdAt">, design: Design): Part {
  return { ...details, width: design.width, height: design.height, pins: design.pins, design };
}
