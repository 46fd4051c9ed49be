import { Check, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Session } from "../../../lib/app/session/session.ts";
import { makeNumber } from "../../../lib/inspect/number-text.ts";
import { type PinField, readField } from "../../../lib/game/pins.ts";
import type { Step } from "../../../lib/game/verify/report.ts";
import { describeInstruction } from "../../../lib/i18n/reasons.ts";
import { explanationContextOf } from "../../inspect/explanation.ts";
import { app } from "../../kit/app.ts";
import { text } from "../../kit/text.ts";
import { Bits } from "./Bits.tsx";

/** Until there are results it shows what is asked for, so that nothing jumps. */
export function TruthTable({ session, steps }: { session: Session; steps: number[] }): JSX.Element {
  const { spec, inspection } = session, t = text.value;
  const report = session.check.report.value, progress = session.check.progress.value;
  const results = session.check.isBlank.value ? undefined : (report ?? progress)?.runs[0];
  const { inputs: shown } = inspection.reading.value;
  const number = (field: PinField, packed: number): string =>
    makeNumber(readField(field, packed), field.width, app.settings.notation.value);
  const output = (field: PinField, step: Pick<Step, "expected" | "checked">, result?: Step): JSX.Element => {
    if (!(step.checked & field.mask)) return <>–</>;
    const wrong = result?.fault === "wrong-output" ? readField(field, result.actual ^ step.expected) : 0;
    const isBits = field.width === 8 && app.settings.notation.value === "binary";
    return (
      <>
        {number(field, step.expected)}
        {wrong !== 0 && (
          <span class="got">
            {t.inspect.actual} {isBits
              ? <Bits value={readField(field, result!.actual)} wrong={wrong} />
              : number(field, result!.actual)}
          </span>
        )}
      </>
    );
  };
  return (
    <div class="table-scroll">
      <table class="run">
        <thead>
          <tr>
            {spec.inputs.fields.map(({ name }) => <th key={name} scope="col">{name}</th>)}
            {spec.outputs.fields.map(({ name }) => <th key={name} scope="col" class="output">{name}</th>)}
            <th scope="col">
              <span class="unseen">{t.play.result}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {steps.map((inputs, i) => {
            const result = results?.[i], fault = result?.fault;
            return (
              <tr
                key={i}
                class={fault && "failed"}
                title={describeInstruction(explanationContextOf(session.inspection), inputs)}
                aria-current={inputs === shown}
                onClick={() => inspection.showStep(steps, i)}
              >
                {spec.inputs.fields.map((field) => <td key={field.name}>{number(field, inputs)}</td>)}
                {spec.outputs.fields.map((field) => (
                  <td key={field.name} class="output">{output(field, spec.expect(0, inputs), result)}</td>
                ))}
                <td class="result">
                  <button
                    type="button"
                    aria-label={t.play.showStep(i + 1, result ? t.verdicts[fault ?? "pass"] : "")}
                  >
                    {!result
                      ? "·"
                      : !fault
                      ? <Check size={16} />
                      : fault === "wrong-output"
                      ? <X size={16} />
                      : t.verdicts[fault]}
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
