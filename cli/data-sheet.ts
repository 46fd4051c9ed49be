import { dataSheetOf } from "../lib/datasheet/measure.ts";
import type { Circuit } from "../lib/game/circuit.ts";
import type { Cause } from "../lib/game/explain/cause.ts";
import type { Stage } from "../lib/game/stage.ts";
import { finish } from "../lib/game/verify/report.ts";
import { describeSheet, describeTrouble } from "../lib/i18n/data-sheet.ts";
import * as table from "../lib/i18n/en/datasheet.ts";

/** A passing board's data sheet, but for its relays, which have a column of their own. */
export function sheetLines(stage: Stage, circuit: Circuit): string[] {
  const sheet = finish(dataSheetOf(stage, circuit)), t = table.sheet;
  if (!sheet) return [t.unmeasured];
  return describeSheet(table, sheet).filter(({ label }) => label !== t.relays)
    .map(({ label, value, proved }) => `${label}: ${value} (${proved ? t.proved : t.measured}).`);
}

export const troubleLines = ({ trouble }: Cause): string[] => trouble ? describeTrouble(table, trouble) : [];
