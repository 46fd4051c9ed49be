import type { Inspection } from "../../lib/app/inspection.ts";
import type { ExplanationContext } from "../../lib/i18n/reasons.ts";
import { app } from "../kit/app.ts";
import { text } from "../kit/text.ts";

export const explanationContextOf = ({ spec, circuit, instructionPin }: Inspection): ExplanationContext => ({
  text: text.value,
  language: text.value.language,
  spec,
  circuit: circuit.value,
  notation: app.settings.notation.value,
  instructionPin,
});
