import assert from "node:assert/strict";
import { findStage } from "../../stages/index.ts";
import { changesBetween, checkedAsRecorded, checkedNow, digestOfChecks } from "./checked.ts";

Deno.test("what is checked doesn't change without RULES_VERSION", () => {
  const recorded = checkedAsRecorded(), now = checkedNow();
  assert.equal(now.rulesVersion, recorded.rulesVersion, "Run `npm run checked` to record the new version");
  const changes = changesBetween(recorded, now);
  assert.deepEqual(
    changes,
    [],
    `Raise RULES_VERSION, then run \`npm run checked\`. Changed: ${changes.join("; ")}`,
  );
});

Deno.test("the digest notices one exercise less, and one output that is no longer checked", () => {
  const counter = findStage("counter8"), { longRun } = counter.behaviour;
  const fewer = { ...longRun, exercises: (random) => longRun.exercises(random).slice(1) };
  assert.equal(digestOfChecks(counter), digestOfChecks(counter));
  assert.notEqual(
    digestOfChecks({ ...counter, behaviour: { ...counter.behaviour, longRun: fewer } }),
    digestOfChecks(counter),
  );

  const and = findStage("and"), outputs = ({ a, b }) => a && b ? {} : { out: 0 };
  assert.notEqual(digestOfChecks({ ...and, behaviour: { ...and.behaviour, outputs } }), digestOfChecks(and));
});
