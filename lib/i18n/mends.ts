import type { Diagnosis } from "../mend/diagnosis.ts";
import { sentenceFor } from "./describe.ts";
import type * as en from "./en/mends.ts";

/** What the board lacks, and then what would mend it. */
export function describeDiagnosis(text: typeof en, { lacks, mend }: Diagnosis): string[] {
  const sentences = lacks.map((lack) => sentenceFor(text.lacks, lack));
  if (!mend) return sentences;
  const outlook = mend.isEnough ? text.outlook.isEnough : text.outlook.oneMore;
  return [...sentences, sentenceFor(text.changes, mend.change), outlook];
}
