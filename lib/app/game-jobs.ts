// What the game's worker can be asked to do.
import { Expander } from "../game/circuit.ts";
import { lookupIn, type Part } from "../game/model.ts";
import type { Stage } from "../game/stage.ts";
import type { Progress, Report, Work } from "../game/verify/report.ts";
import { verifyInSlices } from "../game/verify/verify.ts";
import { stageOfPack } from "../packs/behaviour.ts";
import type { PackStage } from "../packs/pack.ts";

/** A board to verify, as a part, with every part inside it. */
export interface Candidate {
  part: Part;
  inside: Part[];
  /** For a stage of a pack. */
  definition?: PackStage;
}

export type GameJobs = {
  verify(candidate: Candidate): Work<Report, Progress>;
};

export function gameJobs(findStage: (id: string) => Stage | undefined): GameJobs {
  return {
    verify({ part, inside, definition }) {
      const stage = definition ? stageOfPack(part.stageId, definition) : findStage(part.stageId);
      return verifyInSlices(stage, new Expander(lookupIn(inside)).part(part));
    },
  };
}
