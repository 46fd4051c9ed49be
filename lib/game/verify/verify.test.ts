import assert from "node:assert/strict";
import fc from "fast-check";
import { findStage } from "../../../stages/index.ts";
import { findReference, REFERENCES } from "../../../stages/references.ts";
import { Expander } from "../circuit.ts";
import { type Design, lookupIn, type Orientation, type Part } from "../model.ts";
import { ORIENTATIONS } from "../orientation.ts";
import { Random } from "../random.ts";
import {
  boardAround,
  judge,
  partOf,
  randomBoard,
  withRandomCell,
  withRelayFlipped,
} from "../testing/boards.ts";
import { readFixture } from "../testing/fixtures.ts";
import { orientDesign } from "../transform.ts";
import { verify } from "./verify.ts";

for (const name of ["rules", "large"] as const) {
  Deno.test(`every board in fixtures/${name}.json gets its expected verdict`, () => {
    const { parts, lookup, expected } = readFixture(name);
    const expander = new Expander(lookup);
    const verdicts = parts.map((
      part,
    ) => [part.id, verify(findStage(part.stageId), expander.part(part)).verdict]);
    assert.deepEqual(Object.fromEntries(verdicts), expected);
  });
}

/** The same circuit in another order, turned, wrapped in a part, and with that part turned. */
function disguises(design: Design, parts: readonly Part[], orientation: Orientation, random: Random) {
  const inner = partOf("inner", design), all = [...parts, inner], lookup = lookupIn(all);
  const boards = {
    reordered: {
      ...design,
      cells: Object.fromEntries(random.shuffle(Object.entries(design.cells))),
      placements: random.shuffle([...design.placements]),
      pins: random.shuffle([...design.pins]),
    },
    turned: orientDesign(design, orientation, lookup),
    wrapped: boardAround(inner),
    wrappedAndTurned: orientDesign(boardAround(inner), orientation, lookup),
  };
  return { boards: Object.entries(boards), all };
}

const seeds = fc.noBias(fc.nat()), orientations = fc.constantFrom(...ORIENTATIONS);

const SMALL_BOARDS = "not nand and or xor selector half-adder sr-latch d-latch dff".split(" ").map((id) =>
  findReference(`par:${id}`)
);

Deno.test("order, orientation and wrapping change neither the verdict nor the failing run of a random board", () => {
  const counts = { pass: 0, "wrong-output": 0, short: 0, oscillation: 0, invalid: 0, untested: 0 };
  fc.assert(
    fc.property(seeds, orientations, (seed, orientation) => {
      const random = new Random(seed);
      const par = random.pick(SMALL_BOARDS),
        stage = findStage(par.stageId)!;
      const design = random.below(2)
        ? randomBoard(random, stage)
        : random.pick([withRandomCell, withRelayFlipped])(random, par.design);
      const { verdict, failure, basis } = judge(stage, design, REFERENCES);
      counts[verdict]++;
      const { boards, all } = disguises(design, REFERENCES, orientation, random);
      for (const [how, board] of boards) {
        const report = judge(stage, board, all);
        assert.deepEqual([report.verdict, report.failure, report.basis], [verdict, failure, basis], how);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
  for (const [verdict, count] of Object.entries(counts)) {
    assert.ok(verdict === "untested" || count >= 10, `only ${count} boards gave ${verdict}`);
  }
});

Deno.test("order, orientation and wrapping don't change a fixture's verdict", () => {
  const { parts, expected } = readFixture("rules");
  parts.forEach((part, seed) =>
    fc.assert(
      fc.property(seeds, orientations, (seed, orientation) => {
        const { boards, all } = disguises(part.design, parts, orientation, new Random(seed));
        for (const [how, board] of boards) {
          assert.equal(
            judge(findStage(part.stageId), board, all).verdict,
            expected[part.id],
            `${part.id} ${how}`,
          );
        }
      }),
      { seed, numRuns: 2 },
    )
  );
});

Deno.test("the CPU still passes when wrapped in a part that is mirrored and turned", () => {
  const { lookup, parts } = readFixture("large");
  const board = orientDesign(boardAround(lookup("cpu")!), { rotation: 1, mirror: true }, lookup);
  assert.equal(judge(findStage("cpu8"), board, parts).verdict, "pass");
});
