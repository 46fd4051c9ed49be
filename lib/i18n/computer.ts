import { spell } from "../computer/instruction-set.ts";
import type { Disagreement } from "../computer/machine.ts";
import { sentenceFor } from "./describe.ts";
import type * as en from "./en/computer.ts";

export function describeDisagreement(text: typeof en, disagreement: Disagreement): string {
  const { cycle, pc, instruction } = disagreement;
  return text.stopped(cycle, pc, spell(instruction), sentenceFor(text.disagreements, disagreement));
}
