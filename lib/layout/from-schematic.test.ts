import assert from "node:assert/strict";
import { findStage } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { Expander } from "../game/circuit.ts";
import { verify } from "../game/verify/verify.ts";
import { parseSchematic } from "../schematic/parse.ts";
import { compactSchematic } from "./from-schematic.ts";

Deno.test("a schematic with a constant, a lane and unconnected terminals becomes a board, the same for a seed", () => {
  const schematic = parseSchematic("in a:8; out n; record:switch(s=a.7 in=1 b=n)");
  const design = compactSchematic(schematic, findReference, 1);
  assert.equal(verify(findStage("neg8"), new Expander(findReference).board(design)).verdict, "pass");
  assert.deepEqual(compactSchematic(schematic, findReference, 1), design);
});
