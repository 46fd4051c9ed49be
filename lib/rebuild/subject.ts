import { area, type Design, type PartLookup, pinWidth } from "../game/model.ts";
import { partsUsed } from "../game/nesting.ts";
import type { Stage } from "../game/stage.ts";
import { wire } from "../game/wiring.ts";
import type { SavedPart } from "../save/save.ts";

/** A board, and what it is judged by. A workbench board has no stage. */
export interface Subject {
  design: Design;
  stage?: Stage;
}

/** Squeezing relays by hand is the puzzle of the single-bit stages, so the game never does it for the player. */
export function isHandPuzzle({ design, stage }: Subject): boolean {
  if (!stage || partsUsed(design).length) return false;
  return [...stage.inputs, ...stage.outputs].every((pin) => pinWidth(pin) === 1);
}

/** A board with less than this share of its cells empty has been packed with care. */
const ROOMY = 1 / 30;

/** Whether it is worth laying out again with the parts that it has. What the game laid out never is. */
export function isRoomy({ design, rebuiltFrom }: SavedPart, parts: PartLookup): boolean {
  if (rebuiltFrom) return false;
  const covered = wire(design, parts).placed.reduce((sum, { rect }) => sum + area(rect), 0);
  return area(design) - covered - Object.keys(design.cells).length >= area(design) * ROOMY;
}
