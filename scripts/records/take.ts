// Makes a part in a save its stage's record: `npm run records:take -- FILE PART`.
import { writeFileSync } from "node:fs";
import process from "node:process";
import { program } from "commander";
import { readPart } from "../../cli/read-save.ts";
import { makeBoardText } from "../../lib/game/board-text.ts";
import { Expander } from "../../lib/game/circuit.ts";
import { area, lookupIn, type Part } from "../../lib/game/model.ts";
import { partsInside } from "../../lib/game/nesting.ts";
import { judge } from "../../lib/prove/judge.ts";
import { findStage } from "../../stages/index.ts";

program.argument("<file>", "an exported save").argument("<part>", "the id or name of a part in it");
program.action(async (file: string, wanted: string) => {
  const { part, parts: lookup } = await readPart(file, wanted).catch((error: Error) =>
    program.error(error.message)
  );
  const stage = findStage(part.stageId) ?? program.error(`There is no stage ${part.stageId}.`);
  const { verdict } = judge(stage, new Expander(lookup).part(part));
  if (verdict !== "pass") program.error(`Its verdict is ${verdict}.`);
  if (area(part) >= stage.record) {
    program.error(`It has ${area(part)} cells, and the record is ${stage.record}.`);
  }

  const inside = partsInside(part.design, lookup);
  const ids = new Map(inside.map(({ id }, i) => [id, `record:${stage.id}/part-${i + 1}`]));
  const renamed = lookupIn(inside.map((inner) => ({ ...inner, id: ids.get(inner.id)! })));
  const entry = ({ id, design }: Part): string => {
    const placements = design.placements.map((placement) => ({
      ...placement,
      componentId: ids.get(placement.componentId) ?? placement.componentId,
    }));
    // Pin names are a player's text, and must not end the template.
    const text = makeBoardText({ ...design, placements }, renamed).replace(/[\\`$]/g, "\\$&").replace(
      /^/gm,
      "  ",
    );
    return `  "${ids.get(id) ?? `record:${stage.id}`}": \`\n${text}\n\`,\n`;
  };
  writeFileSync(
    `stages/${stage.id}/record.ts`,
    `export default {\n${[...inside, part].map(entry).join("")}};\n`,
  );
});
await program.parseAsync(process.argv);
