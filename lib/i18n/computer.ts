import { spell } from "../computer/instruction-set.ts";
import type { Disagreement } from "../computer/machine.ts";
import { sentenceFor } from "./describe.ts";
import * as en from "./en/computer.ts";
import * as ja from "./ja/computer.ts";
import type { Localised } from "./language.ts";

export const COMPUTER_TEXT: Localised<typeof en> = { en, ja };

export function describeDisagreement(text: typeof en, disagreement: Disagreement): string {
  const { cycle, pc, instruction } = disagreement;
  return text.stopped(cycle, pc, spell(instruction), sentenceFor(text.disagreements, disagreement));
}
