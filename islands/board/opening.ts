import { area, type Size } from "../../lib/game/model.ts";

/** Which parts show their insides. */
export type Opening = "by-zoom" | "all" | "none";

/** In pixels: how large a part must look to open, on the board and deeper in, and the smallest cell in which anything could be made out. */
const LARGE = 240, LARGE_WITHIN = 130, DISCERNIBLE = 8;
/** Closer than any board is fitted, even a part of one cell is open. */
const CLOSE = 110;

/** Outer parts are larger, so zooming in opens one level after another. */
export function isOpen(part: Size, opening: Opening, pixelsPerCell: number, depth = 0): boolean {
  if (opening !== "by-zoom") return opening === "all";
  if (pixelsPerCell >= CLOSE) return true;
  return pixelsPerCell >= DISCERNIBLE &&
    Math.sqrt(area(part)) * pixelsPerCell >= (depth ? LARGE_WITHIN : LARGE);
}
