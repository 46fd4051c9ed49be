// The stages from the first relay to the CPU. The editor's first download holds these, and not the optional ones.
import type { OurStage } from "../lib/catalogue/game-stage.ts";
import { CHAPTER_PLAN, type ChapterId } from "./chapters.ts";
import { STAGES_BY_ID } from "./generated/stages.ts";

export interface Chapter {
  id: ChapterId;
  stages: OurStage[];
}

export const CHAPTERS: readonly Chapter[] = CHAPTER_PLAN.map(({ id, stages }) => ({
  id,
  stages: stages.map((stageId) => STAGES_BY_ID[stageId]),
}));

export const STAGES: readonly OurStage[] = CHAPTERS.flatMap((chapter) => chapter.stages);

export const FIRST_STAGE: OurStage = STAGES_BY_ID.not;

/** The stage whose best area is the overall score. */
export const FINAL_STAGE: OurStage = STAGES_BY_ID.cpu8;
