import assert from "node:assert/strict";
import { blockDiagramOf } from "../../../lib/schematic/blocks.ts";
import { parseSchematic } from "../../../lib/schematic/parse.ts";
import { DIAGRAMS } from "../../../stages/generated/diagrams.ts";
import { findStage } from "../../../stages/index.ts";
import { layOut } from "./diagram-layout.ts";

/** By stage: the block that its caption puts on top, and the one below, numbered as they are written. */
const ABOVE_AND_BELOW = {
  "nand": [0, 1],
  "or": [0, 1],
  "xor": [1, 3],
  "selector": [1, 3],
  "switch": [0, 1],
  "half-adder": [0, 1],
  "sr-latch": [0, 2],
  "d-latch": [1, 3],
  "selector8": [2, 3],
};

for (const [id, [above, below]] of Object.entries(ABOVE_AND_BELOW)) {
  Deno.test(`the diagram of ${id} is the same way up as its caption`, () => {
    const stage = findStage(id), diagram = blockDiagramOf(parseSchematic(DIAGRAMS[id]), stage, findStage);
    const { nodes } = layOut(diagram, stage.outputs.map(({ name }) => name), (block) => block.id);
    assert(nodes[above].y < nodes[below].y);
  });
}
