import type { OurStage } from "../lib/catalogue/game-stage.ts";
import { TRICK_TASKS, TRICKS_BY_ID } from "./generated/tricks.ts";

/** The optional chapter, in order. */
export const TRICKS: readonly OurStage[] = Object.values(TRICKS_BY_ID).map((stage) => ({
  ...stage,
  tasks: TRICK_TASKS[stage.id],
}));
