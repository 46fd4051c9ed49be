// All of our stages. What the editor needs at first imports main-path.ts, to leave the tricks for later.
import type { OurStage } from "../lib/catalogue/game-stage.ts";
import { STAGES } from "./main-path.ts";
import { TRICKS } from "./tricks.ts";

export * from "./main-path.ts";
export { TRICKS };

export const ALL_STAGES: readonly OurStage[] = [...STAGES, ...TRICKS];

export const findStage = (id: string): OurStage | undefined => ALL_STAGES.find((stage) => stage.id === id);
