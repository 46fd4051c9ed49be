import assert from "node:assert/strict";
import { Random } from "../../../lib/game/random.ts";
import { not } from "../../../lib/game/formula/formula.ts";
import { Solver, TooHard } from "./solver.ts";

const upTo = (count: number) => [...Array(count).keys()];

Deno.test("a formula is satisfied just when some row of its truth table does so", () => {
  const random = new Random(1), rows = upTo(2 ** 12), answers = [0, 0];
  for (let trial = 0; trial < 200; trial++) {
    const clauses = upTo(58).map(() => random.shuffle(upTo(12)).slice(0, 3).map((v) => [v, random.below(2)]));
    const holdsIn = (row: number) =>
      clauses.every((clause) => clause.some(([v, no]) => (row >> v & 1) !== no));
    const solver = new Solver(12);
    for (const clause of clauses) solver.add(clause.map(([v, no]) => v * 2 + no));
    const example = solver.solve(Infinity);
    if (example) assert.ok(holdsIn(example.reduce((row, value, i) => row | +value << i, 0)));
    else assert.ok(!rows.some(holdsIn));
    answers[+!example]++;
  }
  assert.ok(Math.min(...answers) > 50, `${answers}`);
});

Deno.test("a long search never learns away a planted solution", () => {
  const random = new Random(2);
  for (let trial = 0; trial < 10; trial++) {
    const planted = upTo(130).map(() => random.below(2)), solver = new Solver(130), clauses = [];
    while (clauses.length < 570) {
      const clause = random.shuffle(upTo(130)).slice(0, 3).map((v) => v * 2 + random.below(2));
      const agreeing = clause.filter((literal) => planted[literal >> 1] !== (literal & 1)).length;
      if (agreeing === 1 || agreeing === 2) clauses.push(clause);
    }
    for (const clause of clauses) solver.add([...clause]);
    const values = solver.solve(Infinity)!;
    assert.ok(clauses.every((clause) => clause.some((literal) => +values[literal >> 1] !== (literal & 1))));
  }
});

Deno.test("seven pigeons fit no six holes, and a solver that is cut short gives no answer", () => {
  const pigeons = () => {
    const solver = new Solver(42), sits = (pigeon: number, hole: number) => (pigeon * 6 + hole) * 2;
    for (const pigeon of upTo(7)) {
      solver.add(upTo(6).map((hole) => sits(pigeon, hole)));
      for (const other of upTo(pigeon)) {
        for (const hole of upTo(6)) solver.add([not(sits(pigeon, hole)), not(sits(other, hole))]);
      }
    }
    return solver;
  };
  assert.equal(pigeons().solve(Infinity), undefined);
  assert.throws(() => pigeons().solve(10), TooHard);
});
