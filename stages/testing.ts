// Each stage is stated a second time in its stage.test.ts, without the code that the game uses.
// A slip in either statement shows as a difference between the two.
import assert from "node:assert/strict";
import type { OurStage } from "../lib/catalogue/game-stage.ts";
import { parseBoardText } from "../lib/game/board-text.ts";
import { area } from "../lib/game/model.ts";
import type { PinSpec, Values } from "../lib/game/pins.ts";
import { Random } from "../lib/game/random.ts";
import { Specification } from "../lib/game/stage.ts";
import { judge } from "../lib/game/testing/boards.ts";

/** Gives the outputs in the order of their pins, with null for one that isn't checked. */
export type Statement = (inputs: Values) => (number | boolean | null)[];

interface Published {
  inputs: string;
  outputs: string;
  maxSide: number;
  /** Where the rules fix it. */
  par?: number;
}

/** `fromPowerOn` makes a statement that remembers. Its inputs include `rises`, 1 when `clk` has just risen. */
type Behaviour = { memoryless: Statement } | { fromPowerOn(): Statement };

export const wrap = (n: number) => (n + 512) % 256;
export const logic = (x: number, y: number, op: number) => [x & y, x | y, x ^ y, 255 - x][op];
export const arith = (x: number, y: number, op: number) => wrap([x + y, x + 1, x - y, x - 1][op]);
export const condition = (x: number, lt: number, eq: number, gt: number) => x > 127 ? lt : x === 0 ? eq : gt;
export const binary = (i: number) => i.toString(2).padStart(8, "0");

export const register = (next: (q: number, inputs: Values) => number) => (): Statement => {
  let q = 0;
  return (inputs) => [q = next(q, inputs)];
};

const MOST_INPUTS_IN_TURN = 4096, RANDOM_STEPS = 20_000;

const spell = (pins: PinSpec[]): string =>
  pins.map(({ name, width }) => width === 8 ? `${name}:8` : name).join(" ");

export function testAgainstStatement(stage: OurStage, published: Published & Behaviour): void {
  Deno.test(`${stage.id} has its published pins and limits`, () => {
    assert.equal(spell(stage.inputs), published.inputs);
    assert.equal(spell(stage.outputs), published.outputs);
    assert.equal(stage.maxSide, published.maxSide);
    if (published.par) assert.equal(stage.par, published.par);
    assert.ok(Math.max(stage.startSize.width, stage.startSize.height) <= stage.maxSide);
  });

  Deno.test(`${stage.id} behaves as published`, () => {
    const spec = new Specification(stage), random = new Random(1), count = 2 ** spec.inputs.bits;
    const statement = "memoryless" in published ? published.memoryless : published.fromPowerOn();
    const inTurn = "memoryless" in published && count <= MOST_INPUTS_IN_TURN;
    const inputsAt = (step: number, before: number): number => {
      if (inTurn) return step;
      return spec.clock && step % 2 ? before ^ spec.clock : random.below(count);
    };
    for (let step = 0, before = 0, stored = 0; step < (inTurn ? count : RANDOM_STEPS); step++) {
      const after = inputsAt(step, before);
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

/** For a trick. The board is the smallest that is known to do without it. */
export function testPlainWay(stage: OurStage, way: string, boardText: string): void {
  Deno.test(`${stage.id} built with ${way} passes, but misses par`, () => {
    const design = parseBoardText(boardText);
    assert.equal(judge(stage, design).verdict, "pass");
    assert.ok(area(design) > stage.par, `${area(design)} cells reach par`);
  });
}
