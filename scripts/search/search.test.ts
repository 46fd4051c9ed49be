import assert from "node:assert/strict";
import { area } from "../../lib/game/model.ts";
import { Random } from "../../lib/game/random.ts";
import { Specification } from "../../lib/game/stage.ts";
import { judge } from "../../lib/game/testing/boards.ts";
import { findStage } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { Solver } from "./testing/solver.ts";
import { describe, listCircuits } from "./circuits.ts";
import type { Solve } from "./cnf.ts";
import { place } from "./place.ts";
import { REFUTED_BELOW } from "../../stages/refuted.ts";
import { largestShapesBelow, synthesise } from "./synthesise.ts";

/** The project's own small solver, in place of cadical. */
const solve: Solve = ({ variables, clauses }) => {
  const solver = new Solver(variables + 1);
  for (const clause of clauses) solver.add(clause.map((literal) => Math.abs(literal) * 2 + +(literal < 0)));
  const values = solver.solve(Infinity);
  return values ? new Set(values.map((value, variable) => value ? variable : -variable)) : "refuted";
};

function search(id: string, width: number, height: number, rounds: number) {
  const stage = findStage(id)!, answer = synthesise(stage, { width, height }, rounds, solve);
  return typeof answer === "string" ? answer : judge(stage, answer).verdict;
}

Deno.test("the solver finds a board where one fits, and refutes a shape where none does", () => {
  assert.equal(search("not", 2, 1, 3), "pass");
  assert.equal(search("not", 1, 1, 3), "refuted");
  assert.equal(search("selector", 2, 2, 3), "pass");
  assert.equal(search("or", 2, 2, 3), "refuted");
});

Deno.test("each relay in a signal's way takes a round", () => {
  assert.equal(search("nand", 2, 2, 2), "refuted");
  assert.equal(search("nand", 2, 2, 4), "pass");
});

Deno.test("the solver finds a board that remembers", () => {
  assert.equal(search("sr-latch", 4, 2, 3), "pass");
});

Deno.test("the shapes to refute hold every smaller shape, and are all below the limit", () => {
  for (let limit = 1; limit <= 25; limit++) {
    const shapes = largestShapesBelow(limit);
    assert(shapes.every((shape) => area(shape) < limit));
    for (let height = 1; height < limit; height++) {
      for (let width = height; width * height < limit; width++) {
        assert(shapes.some((shape) => shape.width >= width && shape.height >= height), `${width}x${height}`);
      }
    }
  }
});

Deno.test("the walk lists a circuit once, and the placer fits it only where there is room", () => {
  const stage = findStage("xor")!, spec = new Specification(stage);
  const walk = { relays: 2, innerNets: 1, moves: 20_000, temperature: 0.5 };
  const circuits = [...listCircuits(spec, walk, new Random(1))];
  assert.deepEqual(circuits.map((relays) => describe(spec, relays)), ["out = a unless b; out = b unless a"]);
  assert.equal(judge(stage, place(spec, circuits[0], { width: 3, height: 3 })!).verdict, "pass");
  assert.equal(place(spec, circuits[0], { width: 4, height: 2 }), undefined);
});

Deno.test("the placer gives a relay that passes 1 a constant", () => {
  const stage = findStage("not")!, spec = new Specification(stage);
  const relays = [{ coil: 1, in: 0, out: 2, defaultOn: 1 }];
  assert.equal(judge(stage, place(spec, relays, { width: 2, height: 1 })!).verdict, "pass");
  assert.equal(place(spec, relays, { width: 1, height: 1 }), undefined);
});

Deno.test("no record has an area that is said to be refuted", () => {
  for (const [id, limit] of Object.entries(REFUTED_BELOW)) {
    assert(area(findReference(`record:${id}`)!) >= limit, id);
  }
});
