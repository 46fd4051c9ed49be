import { type Circuit, Expander } from "../../lib/game/circuit.ts";
import { lookupIn, type Part } from "../../lib/game/model.ts";
import { Specification } from "../../lib/game/stage.ts";
import { specificationOf } from "../../lib/inspect/live.ts";
import { stageOfPack } from "../../lib/packs/behaviour.ts";
import type { PackStage } from "../../lib/packs/pack.ts";
import { type Case, casesOfProgram, casesOfTests } from "../../lib/posting/cases.ts";
import { FINAL_STAGE, findStage } from "../../stages/index.ts";

/** A board to be pictured, with the words for it in the player's language. */
export interface Subject {
  part: Part;
  /** For a stage of a pack. */
  definition?: PackStage;
  title: string;
  /** The best mark that it earns. */
  mark?: string;
}

export interface Performance {
  circuit: Circuit;
  spec: Specification;
  cases: Case[];
}

export const expanderOver = (inside: Part[]): Expander => new Expander(lookupIn(inside));

export function performanceOf({ part, definition }: Subject, expander: Expander): Performance {
  const stage = definition ? stageOfPack(part.stageId, definition) : findStage(part.stageId);
  const spec = stage ? new Specification(stage) : specificationOf(part.design);
  const cases = stage === FINAL_STAGE ? casesOfProgram(spec) : casesOfTests(spec);
  return { circuit: expander.part(part), spec, cases };
}
