import type { JSX } from "preact";
import { RULES_VERSION } from "../../lib/game/verify/report.ts";
import { notesOn } from "../../lib/i18n/standings.ts";
import { STANDINGS_TEXT } from "../../lib/i18n/generated/standings.ts";
import type { Placing } from "../../lib/standings/rank.ts";
import { language, tableOf, text } from "../kit/text.ts";
import { contest } from "./contest.ts";

export function notesFor(placing: Placing): string[] {
  return notesOn(
    placing,
    tableOf(STANDINGS_TEXT),
    text.value.verdicts,
    (id) => contest.stages.value.find((stage) => stage.id === id)!.name,
  );
}

/** The notes are for the organiser, who may want a word before the room sees them. */
export function Table({ showsNotes }: { showsNotes: boolean }): JSX.Element {
  const { headings, page: t, unsolved } = tableOf(STANDINGS_TEXT),
    { measures, stages: counted } = contest.now.value.rule;
  const number = (value: number): string =>
    value.toLocaleString(language.value, { maximumFractionDigits: 3 });
  return (
    <div class="table-scroll" tabIndex={0} role="group" aria-label={text.value.shell.standings}>
      <table class="standings">
        <caption>{unsolved} {t.rulesVersion(RULES_VERSION)}</caption>
        <thead>
          <tr>
            {[
              headings.rank,
              headings.entrant,
              ...measures.map((measure) => headings.measures[measure]),
              headings.decidedBy,
            ].map((heading) => <th key={heading} scope="col">{heading}</th>)}
          </tr>
        </thead>
        <tbody>
          {contest.placings.value.map((placing) => (
            <tr key={placing.name}>
              <td>{placing.rank}</td>
              <th scope="row">
                <bdi>{placing.name}</bdi>
                {showsNotes && notesFor(placing).map((note, i) => <small key={i}>{note}</small>)}
              </th>
              {measures.map((measure) => (
                <td key={measure} class={measure === placing.decidedBy ? "deciding" : undefined}>
                  {number(placing.measures[measure])}
                  {measure === "area" && placing.measures.cleared < counted.length && (
                    <small>{t.ofWhichCleared(placing.clearedArea)}</small>
                  )}
                </td>
              ))}
              <td>
                {placing.decidedBy && headings.measures[placing.decidedBy]}
                {contest.placings.value.some((other) => other !== placing && other.rank === placing.rank) && (
                  <small>{t.tie}</small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
