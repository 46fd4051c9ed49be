import type { JSX } from "preact";
import { MENDS_TEXT } from "../../../lib/i18n/generated/mends.ts";
import { describeDiagnosis } from "../../../lib/i18n/mends.ts";
import type { Diagnosis } from "../../../lib/mend/diagnosis.ts";
import { tableOf } from "../../kit/text.ts";

export function MendNote({ diagnosis }: { diagnosis: Diagnosis }): JSX.Element {
  return (
    <div class="mend">
      {describeDiagnosis(tableOf(MENDS_TEXT), diagnosis).map((line) => <p key={line}>{line}</p>)}
    </div>
  );
}
