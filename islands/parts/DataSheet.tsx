// Every view of a data sheet. Each needs only a part's id, and draws nothing for a part that doesn't pass.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DataSheets } from "../../lib/app/data-sheets.ts";
import { type DataSheet, differences } from "../../lib/datasheet/sheet.ts";
import type { PartTrouble } from "../../lib/game/explain/part-trouble.ts";
import { describeDifference, describeSheet, describeTrouble, marksOf } from "../../lib/i18n/data-sheet.ts";
import { DATASHEET_TEXT } from "../../lib/i18n/generated/datasheet.ts";
import { app } from "../kit/app.ts";
import { Dialog } from "../kit/controls.tsx";
import { tableOf } from "../kit/text.ts";
import "../styles/data-sheet.css";

export const sheets = new DataSheets(app);

function useSheet(id: string): DataSheet | undefined {
  const key = sheets.keyOf(id);
  useEffect(() => sheets.want(id), [key, app.verdicts.attempt.value]);
  return sheets.of(id);
}

/** A button that opens the sheet. */
export function PartSheet({ id }: { id: string }): JSX.Element | null {
  const t = tableOf(DATASHEET_TEXT).sheet, isOpen = useSignal(false);
  if (!sheets.keyOf(id)) return null;
  return (
    <>
      <button type="button" class="sheet-opener" onClick={() => isOpen.value = true}>{t.title}</button>
      {isOpen.value && (
        <Dialog title={t.titleOf(app.parts.nameOf(id)!)} onClose={() => isOpen.value = false}>
          <SheetBody id={id} />
        </Dialog>
      )}
    </>
  );
}

function SheetBody({ id }: { id: string }): JSX.Element {
  const table = tableOf(DATASHEET_TEXT), t = table.sheet, sheet = useSheet(id);
  if (!sheet) return <p role="status">{sheets.isPending(id) ? t.measuring : t.unmeasured}</p>;
  return (
    <div class="data-sheet">
      <dl>
        {describeSheet(table, sheet).map(({ label, value, proved, meaning }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{value}</b>{" "}
              <span class={proved ? "badge good" : "badge"}>{proved ? t.proved : t.measured}</span>
              {meaning && <small>{meaning}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <small>{t.aboutBasis}</small>
    </div>
  );
}

/** Only what calls for care, in a word or two each. */
export function SheetMarks({ id }: { id: string }): JSX.Element | null {
  const sheet = useSheet(id), marks = sheet ? marksOf(tableOf(DATASHEET_TEXT), sheet) : [];
  if (!marks.length) return null;
  return <span class="sheet-marks">{marks.map((mark) => <span key={mark}>{mark}</span>)}</span>;
}

export function SwapWarnings({ from, to }: { from: string; to: string }): JSX.Element | null {
  const table = tableOf(DATASHEET_TEXT), old = useSheet(from), next = useSheet(to);
  const found = old && next ? differences(old, next) : [];
  if (!found.length) return null;
  return (
    <ul class="swap-warnings">
      {found.map((difference) => <li key={difference.kind}>{describeDifference(table, difference)}</li>)}
    </ul>
  );
}

export function TroubleNote({ trouble }: { trouble: PartTrouble }): JSX.Element {
  const [what, advice] = describeTrouble(tableOf(DATASHEET_TEXT), trouble);
  return (
    <div class="part-trouble" data-trouble={trouble.kind}>
      <p>
        <b>{what}</b>
      </p>
      <p>{advice}</p>
    </div>
  );
}
