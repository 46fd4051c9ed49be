import { Check, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isBlankBoard } from "../../lib/editor/edit.ts";
import { readField } from "../../lib/game/pins.ts";
import { readableRuns } from "../../lib/game/verify/readable.ts";
import type { Run } from "../../lib/game/verify/report.ts";
import { describeProblem } from "../../lib/i18n/describe.ts";
import { partName } from "../shell/circuits.ts";
import { text } from "../shell/settings.ts";
import type { Session } from "./session.ts";

export function Tests({ session }: { session: Session }): JSX.Element {
  const { spec } = session, t = text.value;
  const { report, progress } = isBlankBoard(session.design.value) ? {} : session.verification.value;
  // Until there are results, the tables show what is asked for, so that nothing jumps.
  const asked = useMemo(() =>
    readableRuns(spec).map((sequence): Run => {
      let stored = 0;
      return sequence.map((inputs, i) => {
        stored = spec.next(stored, sequence[i - 1] ?? inputs, inputs);
        return { inputs, ...spec.expect(stored, inputs), actual: 0 };
      });
    }), [spec]);
  const found = (report ?? progress)?.runs;
  const runs = found?.length ? found : asked;
  const failed = report?.failure?.at(-1);
  const isListed = spec.behaviour.kind === "memoryless" &&
    runs[0].some((step) => step.fault && step.inputs === failed?.inputs);
  return (
    <section class="tests" aria-label={t.play.tests}>
      <h2>{t.play.tests}</h2>
      {report?.problems.slice(0, 3).map((problem, i) => (
        <p key={i} class="reason">{describeProblem(t, problem, partName)}</p>
      ))}
      {failed?.fault && <p class="reason">{t.faults[failed.fault]}</p>}
      {report?.failure && !isListed && (
        <RunTable session={session} run={report.failure} caption={t.play.failingRun} hasResults />
      )}
      {runs.map((run, i) => <RunTable key={i} session={session} run={run} hasResults={runs === found} />)}
    </section>
  );
}

interface RunTableProps {
  session: Session;
  run: Run;
  caption?: string;
  hasResults: boolean;
}

function RunTable({ session, run, caption, hasResults }: RunTableProps): JSX.Element {
  const { inputs, outputs } = session.spec, t = text.value;
  const shown = session.shownSteps.value;
  const shownStep = shown?.every((packed, i) => run[i]?.inputs === packed) ? shown.length - 1 : -1;
  return (
    <div class="table-scroll">
      <table class="run">
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>
            {inputs.fields.map(({ name }) => <th key={name} scope="col">{name}</th>)}
            {outputs.fields.map(({ name }) => <th key={name} scope="col" class="output">{name}</th>)}
            <th scope="col">
              <span class="unseen">{t.play.result}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {run.map((step, i) => (
            <tr
              key={i}
              class={step.fault && "failed"}
              aria-current={i === shownStep}
              onClick={() => session.showStep(run, i)}
            >
              {inputs.fields.map((field) => <td key={field.name}>{readField(field, step.inputs)}</td>)}
              {outputs.fields.map((field) => {
                const expected = readField(field, step.expected), actual = readField(field, step.actual);
                if (!(step.checked & field.mask)) return <td key={field.name} class="output">–</td>;
                const isWrong = step.fault === "wrong-output" && actual !== expected;
                return (
                  <td key={field.name} class="output">
                    {expected}
                    {isWrong && <span class="got">{t.play.got(String(actual))}</span>}
                  </td>
                );
              })}
              <td class="result">
                <button
                  type="button"
                  aria-label={t.play.showStep(i + 1, hasResults ? t.verdicts[step.fault ?? "pass"] : "")}
                >
                  {!hasResults
                    ? "·"
                    : !step.fault
                    ? <Check size={16} />
                    : step.fault === "wrong-output"
                    ? <X size={16} />
                    : t.verdicts[step.fault]}
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
