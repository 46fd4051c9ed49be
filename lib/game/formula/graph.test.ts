import assert from "node:assert/strict";
import { FormulaGraph } from "./graph.ts";

Deno.test("a gate is made once, also after the table has grown and with variables in between", () => {
  const graph = new FormulaGraph();
  let last = graph.newVariable();
  const made = Array.from({ length: 3000 }, () => {
    const operands = [last, graph.newVariable()];
    last = graph.and(operands[0], operands[1]);
    return [...operands, last];
  });
  for (const [a, b, gate] of made) assert.equal(graph.and(b, a), gate);
  assert.equal(graph.gateCount, 3000);
});
