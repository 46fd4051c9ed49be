import Papa from "papaparse";
import type { Contested } from "./assess.ts";
import type { Placing } from "./rank.ts";
import type { Measure, Rule } from "./rule.ts";

export interface Headings {
  rank: string;
  entrant: string;
  measures: Record<Measure, string>;
  decidedBy: string;
  notes: string;
  rulesVersion: string;
}

/** Japanese Excel takes the full-width signs for a formula too. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** The byte order mark is what tells Excel that it is UTF-8. */
export function makeCsv(
  placings: Placing[],
  rule: Rule,
  stages: readonly Contested[],
  headings: Headings,
  notesOn: (placing: Placing) => string[],
): string {
  const counted = stages.filter(({ id }) => rule.stages.includes(id));
  const head = [
    headings.rank,
    headings.entrant,
    ...rule.measures.map((measure) => headings.measures[measure]),
    headings.decidedBy,
  ];
  const rows = placings.map((placing) => [
    placing.rank,
    placing.name,
    ...rule.measures.map((measure) => placing.measures[measure]),
    placing.decidedBy && headings.measures[placing.decidedBy],
    ...counted.map(({ id }) => placing.best.find(({ stageId }) => stageId === id)?.area),
    notesOn(placing).join(" "),
    [...new Set([...placing.best, ...placing.failed].map((result) => result.rulesVersion))].join(" "),
  ]);
  const table = [
    [...head, ...counted.map(({ name }) => name), headings.notes, headings.rulesVersion],
    ...rows,
  ];
  return `\uFEFF${Papa.unparse(table, { escapeFormulae: FORMULA })}\r\n`;
}
