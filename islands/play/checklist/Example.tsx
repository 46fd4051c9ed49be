import { Check, Play, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Session } from "../../../lib/app/session/session.ts";
import type { GameStage } from "../../../lib/catalogue/game-stage.ts";
import type { Line } from "../../../lib/checklist/checklist.ts";
import { LineSpecification } from "../../../lib/checklist/runs.ts";
import { spell } from "../../../lib/computer/instruction-set.ts";
import { type PinField, readField, type Values } from "../../../lib/game/pins.ts";
import type { Run } from "../../../lib/game/verify/report.ts";
import { CHECKLIST_TEXT } from "../../../lib/i18n/generated/checklist.ts";
import { makeNumber } from "../../../lib/inspect/number-text.ts";
import { app } from "../../kit/app.ts";
import { tableOf, text } from "../../kit/text.ts";

interface Props {
  session: Session;
  stage: GameStage;
  line: Line;
  /** How the example went on the board. Without them it shows only what is asked for. */
  results?: Run;
}

/** A line's tiny program, or its few inputs, with the outputs that it watches. A row puts the board in that step. */
export function Example({ session: { inspection }, stage, line, results }: Props): JSX.Element {
  const t = text.value, { program, examples } = tableOf(CHECKLIST_TEXT).checklist, { instructionPin } = stage;
  const spec = useMemo(() => new LineSpecification(stage, line), [line]), run = spec.exampleRun();
  const watched = spec.outputs.fields.filter(({ name }) => line.watches.includes(name));
  const shown = inspection.stepShownOf(run);
  const number = (field: PinField, packed: number): string =>
    makeNumber(readField(field, packed), field.width, app.settings.notation.value);
  const inputCells = (values: Values): [heading: string, cell: string][] =>
    instructionPin
      ? [[instructionPin, spell(values[instructionPin])]]
      : spec.inputs.fields.filter(({ name }) => name in values).map((
        field,
      ) => [field.name, number(field, spec.inputs.pack(values))]);
  return (
    <div class="table-scroll">
      <table class="run">
        <caption>{instructionPin ? program : examples}</caption>
        <thead>
          <tr>
            {inputCells(line.example[0]).map(([name]) => <th key={name} scope="col">{name}</th>)}
            {watched.map(({ name }) => <th key={name} scope="col" class="output">{name}</th>)}
            <th scope="col">
              <span class="unseen">{t.play.result}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {spec.exampleRows().map(({ values, step, expected, checked }, row) => {
            const result = results?.[step], fault = result?.fault;
            const wrongBits = fault === "wrong-output" ? (result!.actual ^ expected) & checked : 0;
            return (
              <tr
                key={row}
                class={fault && "failed"}
                aria-current={step === shown}
                onClick={() => inspection.showStep(run, step)}
              >
                {inputCells(values).map(([name, cell]) => <td key={name}>{cell}</td>)}
                {watched.map((field) => (
                  <td key={field.name} class="output">
                    {checked & field.mask ? number(field, expected) : "–"}
                    {(wrongBits & field.mask) !== 0 && (
                      <span class="got">{t.inspect.actual} {number(field, result!.actual)}</span>
                    )}
                  </td>
                ))}
                <td class="result">
                  <button
                    type="button"
                    aria-label={t.play.showStep(row + 1, result ? t.verdicts[fault ?? "pass"] : "")}
                  >
                    {!result ? <Play size={14} /> : fault ? <X size={16} /> : <Check size={16} />}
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
