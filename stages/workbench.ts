import type { StageOrWorkbench } from "../lib/catalogue/game-stage.ts";
import { MAX_SIDE } from "../lib/game/limits.ts";

export const WORKBENCH: StageOrWorkbench = {
  id: "workbench",
  name: "WORKBENCH",
  inputs: [],
  outputs: [],
  maxSide: MAX_SIDE.any,
  startSize: { width: 8, height: 6 },
};
