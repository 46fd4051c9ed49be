import { MAX_SIDE } from "../lib/game/limits.ts";
import type { GameStage } from "./define.ts";

/** Somewhere to build: a stage, or the workbench, which has no tests. */
export type StageOrWorkbench = Omit<GameStage, "behaviour" | "par" | "record">;

export const WORKBENCH: StageOrWorkbench = {
  id: "workbench",
  name: "WORKBENCH",
  inputs: [],
  outputs: [],
  maxSide: MAX_SIDE.any,
  startSize: { width: 8, height: 6 },
};
