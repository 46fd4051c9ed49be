// The stage table, stated a second time without the code that the stages share.
import assert from "node:assert/strict";
import type { PinSpec, Values } from "../lib/game/pins.ts";
import { Random } from "../lib/game/random.ts";
import { Specification } from "../lib/game/stage.ts";
import { readableRuns } from "../lib/game/verify/readable.ts";
import { CHAPTERS, findStage, STAGES } from "./index.ts";

const TABLE = `
  not | a | out | 64 | 2
  nand | a b | out | 64 | 6
  and | a b | out | 64 | 3
  or | a b | out | 64 | 6
  xor | a b | out | 64 | 12
  selector | s a b | out | 64 | 12
  switch | s in | a b | 64
  half-adder | a b | s c | 64 | 30
  full-adder | a b ci | s co | 64
  neg8 | a:8 | n | 256
  zero8 | a:8 | z | 256
  selector8 | s a:8 b:8 | out:8 | 256
  add8 | a:8 b:8 ci | s:8 co | 256
  inc8 | a:8 | out:8 | 256
  sub8 | a:8 b:8 | out:8 | 256
  logic8 | x:8 y:8 op1 op0 | out:8 | 256
  arith8 | x:8 y:8 op1 op0 | out:8 | 256
  alu8 | x:8 y:8 u op1 op0 zx sw | out:8 | 256
  cond8 | x:8 lt eq gt | out | 256
  sr-latch | s r | q | 64 | 12
  d-latch | d st | q | 64 | 12
  dff | d clk | q | 64 | 60
  register-bit | d st clk | q | 64
  register8 | d:8 st clk | q:8 | 256
  counter8 | in:8 st clk | out:8 | 256
  ram4 | in:8 a1 a0 st clk | out:8 | 256
  control8 | i:8 | ldi wa wd w jmp halt | 256
  cpu8 | i:8 m:8 clk | pc:8 addr:8 w data:8 | 512
`.trim().split("\n").map((row) => row.trim().split(" | "));

Deno.test("the stages have their published order, pins, limits and pars", () => {
  const spell = (pins: PinSpec[]) =>
    pins.map(({ name, width }) => width === 8 ? `${name}:8` : name).join(" ");
  assert.deepEqual(CHAPTERS.map((chapter) => chapter.stages.length), [5, 10, 4, 7, 2]);
  STAGES.forEach(({ id, inputs, outputs, maxSide, par, startSize }, i) => {
    const row = [id, spell(inputs), spell(outputs), `${maxSide}`, `${par}`];
    assert.deepEqual(row.slice(0, TABLE[i].length), TABLE[i]);
    assert.ok(Math.max(startSize.width, startSize.height) <= maxSide, id);
  });
});

const wrap = (n: number) => (n + 512) % 256;
const logic = (x: number, y: number, op: number) => [x & y, x | y, x ^ y, 255 - x][op];
const arith = (x: number, y: number, op: number) => wrap([x + y, x + 1, x - y, x - 1][op]);
const condition = (x: number, lt: number, eq: number, gt: number) => x > 127 ? lt : x === 0 ? eq : gt;
const binary = (i: number) => i.toString(2).padStart(8, "0");

/** Gives the outputs in the order of the table, with null for one that isn't checked. */
type Statement = (inputs: Values) => (number | boolean | null)[];

const MEMORYLESS: Record<string, Statement> = {
  not: ({ a }) => [!a],
  nand: ({ a, b }) => [a + b < 2],
  and: ({ a, b }) => [a + b === 2],
  or: ({ a, b }) => [a + b > 0],
  xor: ({ a, b }) => [a !== b],
  selector: ({ s, a, b }) => [[a, b][s]],
  switch: (v) => [v.in && !v.s, v.in && v.s],
  "half-adder": ({ a, b }) => [a + b === 1, a + b === 2],
  "full-adder": ({ a, b, ci }) => [(a + b + ci) % 2, a + b + ci >= 2],
  neg8: ({ a }) => [a > 127],
  zero8: ({ a }) => [!a],
  selector8: ({ s, a, b }) => [[a, b][s]],
  add8: ({ a, b, ci }) => [wrap(a + b + ci), a + b + ci > 255],
  inc8: ({ a }) => [wrap(a + 1)],
  sub8: ({ a, b }) => [wrap(a - b)],
  logic8: ({ x, y, op1, op0 }) => [logic(x, y, op1 * 2 + op0)],
  arith8: ({ x, y, op1, op0 }) => [arith(x, y, op1 * 2 + op0)],
  alu8: ({ x, y, u, op1, op0, zx, sw }) => {
    if (zx) x = 0;
    if (sw) [x, y] = [y, x];
    return [(u ? logic : arith)(x, y, op1 * 2 + op0)];
  },
  cond8: ({ x, lt, eq, gt }) => [condition(x, lt, eq, gt)],
  control8: ({ i }) =>
    [/^0/, /^0|^10.*0$/, /^10.*1$/, /^1110/, /^110/, /^1111/].map((kind) => kind.test(binary(i))),
};

function cpu(): Statement {
  let a = 0, d = 0, pc = 0;
  return ({ i, m, rises }) => {
    const bits = binary(i), [, , s1, s0, u, o1, o0, intoD] = [...bits].map(Number);
    if (rises && !bits.startsWith("1111")) {
      pc = wrap(pc + 1);
      if (bits.startsWith("0")) a = i;
      if (bits.startsWith("10")) {
        const [x, y] = [[a, d], [a, m], [d, a], [0, m]][s1 * 2 + s0];
        const result = (u ? logic : arith)(x, y, o1 * 2 + o0);
        if (intoD) d = result;
        else a = result;
      }
      const [lt, eq, gt, c] = [...bits.slice(3)].map(Number);
      if (bits.startsWith("110") && condition(c ? m : d, lt, eq, gt)) pc = a;
    }
    return bits.startsWith("1110") ? [pc, a, 1, d] : [pc, a, 0, null];
  };
}

const register = (next: (q: number, inputs: Values) => number) => (): Statement => {
  let q = 0;
  return (inputs) => [q = next(q, inputs)];
};

/** Each makes a statement fresh from power-on. Its inputs include `rises`, 1 when `clk` has just risen. */
const REMEMBERING: Record<string, () => Statement> = {
  "sr-latch": register((q, { s, r }) => (q | s) & ~r),
  "d-latch": register((q, { d, st }) => [q, d][st]),
  dff: register((q, { d, rises }) => [q, d][rises]),
  "register-bit": register((q, { d, st, rises }) => [q, d][rises & st]),
  register8: register((q, { d, st, rises }) => [q, d][rises & st]),
  counter8: register((q, v) => [q, [wrap(q + 1), v.in][v.st]][v.rises]),
  ram4: () => {
    const words = [[0, 0], [0, 0]];
    return (v) => [v.rises && v.st ? words[v.a1][v.a0] = v.in : words[v.a1][v.a0]];
  },
  cpu8: cpu,
};

for (const stage of STAGES) {
  Deno.test(`${stage.id} behaves as published`, () => {
    const spec = new Specification(stage), random = new Random(1), count = 2 ** spec.inputs.bits;
    const statement = MEMORYLESS[stage.id] ?? REMEMBERING[stage.id]();
    const inTurn = stage.id in MEMORYLESS && count <= 4096;
    for (let step = 0, before = 0, stored = 0; step < (inTurn ? count : 20_000); step++) {
      const after = inTurn ? step : spec.clock && step % 2 ? before ^ spec.clock : random.below(count);
      if (!spec.allowsStep(before, after)) continue;
      stored = spec.next(stored, before, after);
      const { expected, checked } = spec.expect(stored, after);
      const outputs = spec.outputs.fields.map(({ mask, shift }) =>
        checked & mask ? (expected & mask) >> shift : null
      );
      const inputs = { ...spec.inputs.unpack(after), rises: after & ~before & spec.clock ? 1 : 0 };
      assert.equal(outputs.join(), statement(inputs).map((value) => value === null ? null : +value).join());
      before = after;
    }
  });
}

Deno.test("the legal steps are the published ones", () => {
  const stepsFrom = (id: string, before: number) => {
    const spec = new Specification(findStage(id)!);
    return [...Array(2 ** spec.inputs.bits).keys()].filter((to) =>
      to !== before && spec.allowsStep(before, to)
    );
  };
  assert.deepEqual(stepsFrom("xor", 0b00), [0b01, 0b10, 0b11]);
  assert.deepEqual(stepsFrom("sr-latch", 0b10), [0b00]);
  assert.deepEqual(stepsFrom("d-latch", 0b10), [0b00, 0b11]);
  assert.deepEqual(stepsFrom("register-bit", 0b000), [0b001, 0b010, 0b100, 0b110]);
  assert.deepEqual(stepsFrom("register-bit", 0b001), [0b000, 0b011, 0b101, 0b111]);
});

Deno.test("every run that a player is shown is legal, and the CPU has three", () => {
  for (const stage of STAGES) {
    const spec = new Specification(stage), runs = readableRuns(spec);
    assert.equal(runs.length, stage.id === "cpu8" ? 3 : 1);
    for (const run of runs) {
      assert.equal(run[0], 0, stage.id);
      assert.ok(run.slice(1).every((inputs, i) => spec.allowsStep(run[i], inputs)), stage.id);
    }
  }
});
