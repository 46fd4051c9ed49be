import type { JSX } from "preact";
import type { Session } from "../../../lib/app/session/session.ts";
import { isShowingCause } from "../../../lib/app/session/show-cause.ts";
import { describeSlip } from "../../../lib/i18n/causes.ts";
import { explanationContextOf } from "../../inspect/explanation.ts";
import { CauseCard } from "./CauseCard.tsx";

const MAX_LISTED = 3;

/** The slips on a board that fails, and the cause. */
export function Blame({ session }: { session: Session }): JSX.Element {
  const report = session.check.report.value, cause = session.check.cause.value;
  return (
    <>
      {session.check.slips.value.slice(0, MAX_LISTED).map((slip, i) => (
        <p key={i} class="slip-note">{describeSlip(explanationContextOf(session.inspection), slip)}</p>
      ))}
      {cause && (!session.check.isUnfinished.value || isShowingCause(session)) && (
        <CauseCard
          session={session}
          cause={cause}
          steps={report?.failure?.map((step) => step.inputs)}
        />
      )}
    </>
  );
}
