import assert from "node:assert/strict";
import { findReference, REFERENCES } from "../../stages/references.ts";
import { partsUsed } from "../game/nesting.ts";
import { Random } from "../game/random.ts";
import { wire } from "../game/wiring.ts";
import { rewire } from "./rewire.ts";
import { connectionsOf, sameCircuit } from "./testing.ts";

const parts = findReference;

Deno.test("every par part can be swapped for its record, and back, with no connection changed", () => {
  for (const { id, design } of REFERENCES.filter(({ id }) => id.startsWith("par:"))) {
    for (const old of partsUsed(design)) {
      let board = design;
      const record = old.replace("par:", "record:");
      for (const [from, to] of [[old, record], [record, old]]) {
        const chosen = board.placements.filter(({ componentId }) => componentId === from);
        const result = rewire({
          design: board,
          parts,
          maxSide: 256,
          replacements: new Map(chosen.map((p) => [p, to])),
        });
        assert(typeof result !== "string", `${to} in ${id}: ${result}`);
        assert(sameCircuit(board, result.design, parts, new Map([[from, to]])), `${to} in ${id}`);
        board = result.design;
      }
    }
  }
});

Deno.test("joining two terminals joins their nets and no others, however tight the board", () => {
  const random = new Random(1);
  for (const id of ["par:cpu8", "par:add8", "record:full-adder", "record:xor", "record:register8"]) {
    const { design } = parts(id)!, before = connectionsOf(design, parts);
    const ends = wire(design, parts).placed.flatMap(({ terminals }, i) =>
      terminals.filter(({ pin }) => pin.width !== 8).map((end) => ({ ...end, name: `${i}.${end.pin.name}` }))
    );
    for (let i = 0; i < 10; i++) {
      const a = random.pick(ends), b = random.pick(ends);
      const result = rewire({ design, parts, maxSide: 256, joins: [[a, b]] });
      assert(typeof result !== "string", `${a.name} to ${b.name} in ${id}: ${result}`);
      const isJoined = (group: string[]) => group.includes(a.name) || group.includes(b.name);
      const expected = [...before.filter((group) => !isJoined(group)), before.filter(isJoined).flat().sort()];
      assert.deepEqual(connectionsOf(result.design, parts), expected.sort());
      assert.deepEqual(wire(result.design, parts).problems, []);
    }
  }
});
