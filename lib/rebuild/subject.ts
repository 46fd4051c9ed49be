import { type Design, pinWidth } from "../game/model.ts";
import { partsUsed } from "../game/nesting.ts";
import type { Stage } from "../game/stage.ts";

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
