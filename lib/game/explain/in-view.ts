// Where to show slips. It is apart from finding them, which a page loads later.
import { cellKey, cellRect } from "../model.ts";
import { trailOf } from "./paths.ts";
import type { Interior, Place } from "./places.ts";
import type { Suspect } from "./suspects.ts";

/** Where the slips inside parts are, so that the parts that hold them can be pointed at. */
export const placesInParts = (suspects: Suspect[]): Place[] =>
  suspects.flatMap(({ trail, at }) => trail.length ? { trail, rect: cellRect(at) } : []);

/** Those that are on the board in view. */
export function slipsWithin(interior: Interior, suspects: Suspect[]): Suspect[] {
  const inView = trailOf(interior).map(cellKey).join(" ");
  return suspects.filter(({ trail }) => trail.map(cellKey).join(" ") === inView);
}
