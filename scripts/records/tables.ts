// The table of docs/records.md.
import { Expander } from "../../lib/game/circuit.ts";
import { area, type Part } from "../../lib/game/model.ts";
import { ALL_STAGES } from "../../stages/index.ts";
import { findReference, referenceId } from "../../stages/references.ts";
import { REFUTED_BELOW } from "../../stages/refuted.ts";

const boardsOf = (stageId: string): Part[] =>
  (["par", "record"] as const).map((kind) => findReference(referenceId(kind, stageId))!);

const TABLE = /(?<=<!-- deno-fmt-ignore-start -->\n)[^]*(?=<!-- deno-fmt-ignore-end -->)/;

/** docs/records.md with its table made afresh. */
export function withTable(page: string): string {
  const expander = new Expander(findReference);
  const rows = ALL_STAGES.map(({ id }) => {
    const boards = boardsOf(id);
    const cells = boards.flatMap((
      part,
    ) => [
      area(part).toLocaleString("en"),
      `${part.width}×${part.height}`,
      expander.part(part).relays.out.length,
    ]);
    return [`\`${id}\``, ...cells, (REFUTED_BELOW[id] ?? 0) >= area(boards[1]) ? "yes" : ""];
  });
  const head = [["Stage", "Par", "Size", "Relays", "Record", "Size", "Relays", "Smaller refuted"], [
    "---",
    ...Array(6).fill("--:"),
    "---",
  ]];
  return page.replace(TABLE, [...head, ...rows].map((row) => `| ${row.join(" | ")} |\n`).join(""));
}
