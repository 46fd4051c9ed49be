import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { Specification } from "../lib/game/stage.ts";
import { finish } from "../lib/game/verify/report.ts";
import { verifyNetlist } from "../lib/game/verify/verify.ts";
import { blockDiagramOf } from "../lib/schematic/blocks.ts";
import { netlistOfSchematic } from "../lib/schematic/netlist.ts";
import { parseSchematic } from "../lib/schematic/parse.ts";
import { DIAGRAMS } from "./generated/diagrams.ts";
import { ALL_STAGES } from "./index.ts";
import { findReference } from "./references.ts";

function verdictOf(stage, schematic, parts) {
  const spec = new Specification(stage);
  return finish(verifyNetlist(spec, netlistOfSchematic(schematic, spec, parts))).verdict;
}

for (const [index, stage] of ALL_STAGES.entries()) {
  Deno.test(`the diagram of ${stage.id} can be drawn, and passes when built of earlier stages' par boards`, () => {
    const findEarlier = (id) => ALL_STAGES.slice(0, index).find((earlier) => earlier.id === id);
    const schematic = parseSchematic(DIAGRAMS[stage.id]);
    const { blocks } = blockDiagramOf(schematic, stage, findEarlier);
    assert(blocks.length > 0 && blocks.every(({ inputs, outputs }) => inputs.length && outputs.length));
    const parts = (id) => findReference(findEarlier(id) ? `par:${id}` : id);
    assert.equal(verdictOf(stage, schematic, parts), "pass");
  });

  const file = new URL(`${stage.id}/schematic.ts`, import.meta.url);
  if (!existsSync(file)) continue;
  Deno.test(`the schematic of the record of ${stage.id} passes`, async () => {
    const schematic = parseSchematic((await import(file.href)).default);
    assert.equal(verdictOf(stage, schematic, findReference), "pass");
  });
}
