import { Crosshair, ScanSearch } from "lucide-preact";
import type { JSX } from "preact";
import type { Session } from "../../../lib/app/session/session.ts";
import { makeNumber } from "../../../lib/inspect/number-text.ts";
import type { Cause, WrongOutput } from "../../../lib/game/explain/cause.ts";
import { isFailure } from "../../../lib/game/verify/report.ts";
import {
  describeCause,
  describeInputs,
  describeStep,
  isOneInput,
  partsAround,
} from "../../../lib/i18n/reasons.ts";
import { explanationContextOf } from "../../inspect/explanation.ts";
import { app } from "../../kit/app.ts";
import { lazy } from "../../kit/lazy.tsx";
import { text } from "../../kit/text.ts";
import { revealCause } from "../reveal-cause.ts";
import { Bits } from "./Bits.tsx";

const Demo = lazy(async () => (await import("../../board/Demo.tsx")).Demo);

/** A failure that could not be cut short is listed by its end. The timing diagram has all of it. */
const MAX_STEPS_LISTED = 12;

export function CauseCard(
  { session, cause, steps }: { session: Session; cause: Cause; steps: number[] },
): JSX.Element {
  const context = explanationContextOf(session.inspection), t = text.value;

  const suspect = cause.fault === "wrong-output" &&
    context.circuit.instances.find(({ placement, inside }) =>
      inside && isFailure(app.verdicts.ofParts.value.get(placement.componentId)?.verdict ?? "pass")
    );
  const inPart = suspect
    ? { trail: [suspect.rect], rect: suspect.rect }
    : cause.places.find((place) => place.trail.length);
  const partName = inPart && partsAround(context.circuit, inPart).at(-1)!;
  const first = Math.max(0, steps.length - MAX_STEPS_LISTED);
  return (
    <div class="cause" data-cause={cause.fault}>
      {isOneInput(session.spec, steps)
        ? <p class="when">{t.explain.when(describeInputs(context, steps.at(-1)!))}</p>
        : (
          <>
            <p class="when">{t.explain.afterSteps}</p>
            <ol start={first + 1}>
              {steps.slice(first).map((_, i) => <li key={i}>{describeStep(context, steps, first + i)}</li>)}
            </ol>
          </>
        )}
      {describeCause(context, cause).map((sentence, i) => (
        <p key={i} class={i ? undefined : "headline"}>{sentence}</p>
      ))}
      {cause.fault === "wrong-output" && cause.outputs.map((output) =>
        output.field.width === 8 && <Comparison key={output.field.name} {...output} />
      )}
      {cause.fault === "oscillation" && cause.kind === "no-starting-state" && (
        <Demo idea="feedback" caption={t.inspect.selfHolding} />
      )}
      {suspect && <p>{t.inspect.failingPart(partName!)}</p>}
      <div class="actions">
        <button type="button" onClick={() => revealCause(session)}>
          <Crosshair size={16} aria-hidden /> {t.inspect.showCause}
        </button>
        {inPart && (
          <button
            type="button"
            onClick={() => revealCause(session, inPart.trail)}
          >
            <ScanSearch size={16} aria-hidden /> {t.inspect.lookInside(partName!)}
          </button>
        )}
      </div>
    </div>
  );
}

function Comparison({ field, expected, actual }: WrongOutput): JSX.Element {
  const t = text.value.inspect;
  return (
    <table class="comparison">
      <tbody>
        {([[t.expected, expected], [t.actual, actual]] as const).map(([label, value]) => (
          <tr key={label}>
            <th scope="row">{field.name} {label}</th>
            <td>
              <Bits value={value} wrong={expected ^ actual} />
            </td>
            <td>
              {app.settings.notation.value !== "binary" && makeNumber(value, 8, app.settings.notation.value)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
