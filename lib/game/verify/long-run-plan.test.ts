import assert from "node:assert/strict";
import { findStage } from "../../../stages/index.ts";
import type { Values } from "../pins.ts";
import { type Clocked, Specification } from "../stage.ts";
import { eachLane, flipFlop, judgeRelays } from "../testing/netlists.ts";
import { planLongRun } from "./long-run-plan.ts";

const specFor = (stageId: string) => new Specification(findStage(stageId)!);
const runsOf = (spec: Specification) => planLongRun(spec, (spec.behaviour as Clocked).longRun!).flat();

/** Visits each rising edge of the plan with what was stored before it. */
function eachEdge(stageId: string, visit: (inputs: Values, stored: number) => void) {
  const spec = specFor(stageId);
  for (const run of runsOf(spec)) {
    for (let step = 1, stored = 0; step < run.length; step++) {
      if (!(run[step] & ~run[step - 1] & spec.clock)) continue;
      visit(spec.inputs.unpack(run[step]), stored);
      stored = spec.next(stored, run[step - 1], run[step]);
    }
  }
}

for (const stageId of ["register8", "counter8", "ram4", "cpu8"]) {
  Deno.test(`${stageId}: legal steps move every input up and down, alone and together, in both phases`, () => {
    const spec = specFor(stageId), { clock } = spec, runs = runsOf(spec);
    const others = 2 ** spec.inputs.bits - 1 & ~clock;
    // By clock phase, then alone or together, then down or up: the bits that moved so.
    const moved = new Array(8).fill(0);
    let illegal = 0;
    for (const run of runs) {
      if (run[0] & clock) illegal++;
      for (let step = 1; step < run.length; step++) {
        const after = run[step], changed = run[step - 1] ^ after;
        if (changed === clock) continue;
        if (changed & clock) illegal++;
        const kind = (after & clock ? 4 : 0) + (changed & changed - 1 ? 2 : 0);
        moved[kind] |= changed & ~after;
        moved[kind + 1] |= changed & after;
      }
    }
    assert.equal(illegal, 0);
    assert.deepEqual(moved, new Array(8).fill(others));

    const powerOns = runs.map((run) => run[0]), pins = spec.inputs.fields.filter((pin) => pin.mask !== clock);
    const singles = pins.reduce((mask, pin) => pin.width === 1 ? mask | pin.mask : mask, 0);
    assert.ok(powerOns.includes(0));
    assert.equal(new Set(powerOns.map((inputs) => inputs & pins[0].mask)).size, 256);
    assert.equal(
      new Set(powerOns.map((inputs) => inputs & singles)).size,
      2 ** pins.filter((pin) => pin.width === 1).length,
    );
  });
}

Deno.test("register8: every value is stored over every other, and held against another", () => {
  const stores = new Set(), holds = new Set();
  eachEdge("register8", ({ d, st }, q) => st ? stores.add(q * 256 + d) : d !== q && holds.add(q));
  assert.deepEqual([stores.size, holds.size], [256 * 256, 256]);
});

Deno.test("counter8: every value is loaded, and counted up from", () => {
  const loads = new Set(), counts = new Set();
  eachEdge("counter8", ({ in: value, st }, count) => {
    if (value !== (count + 1) % 256) st ? loads.add(value) : counts.add(count);
  });
  assert.deepEqual([loads.size, counts.size], [256, 256]);
});

Deno.test("ram4: every value is stored in every word, and read back after a write elsewhere", () => {
  const stores = new Set(), reads = new Set();
  let lastWritten = -1;
  eachEdge("ram4", ({ in: value, a1, a0, st }, words) => {
    const word = a1 * 2 + a0, held = words >>> word * 8 & 255;
    if (st && value !== held) stores.add(word * 256 + value);
    if (!st && word !== lastWritten) reads.add(word * 256 + held);
    if (st) lastWritten = word;
  });
  assert.deepEqual([stores.size, reads.size], [1024, 1024]);
});

Deno.test("cpu8: every instruction many times, every register value, every jump on every value", () => {
  const uses = new Array(256).fill(0);
  const seen = { pc: new Set(), countedFrom: new Set(), a: new Set(), dStored: new Set(), jumps: new Set() };
  eachEdge("cpu8", ({ i, m }, stored) => {
    const a = stored & 255, d = stored >> 8 & 255, pc = stored >> 16;
    uses[i]++;
    seen.pc.add(pc);
    seen.a.add(a);
    if (i < 0xc0) seen.countedFrom.add(pc);
    if (i >> 4 === 0xe) seen.dStored.add(d);
    if (i >> 5 === 6 && a !== (pc + 1) % 256) seen.jumps.add((i >> 1 & 15) * 256 + (i & 2 ? m : d));
  });
  assert.ok(Math.min(...uses) >= 20, `an instruction is used only ${Math.min(...uses)} times`);
  assert.deepEqual(Object.values(seen).map((set) => set.size), [256, 256, 256, 256, 16 * 256]);
});

Deno.test("cpu8: every computation meets every A, D and M, and its result is seen before the next edge", () => {
  const spec = specFor("cpu8"), seen = new Set();
  for (const run of runsOf(spec)) {
    let cases: number[] = [], intoD = 0;
    for (let step = 1, stored = 0; step < run.length; step++) {
      const { i, m } = spec.inputs.unpack(run[step]);
      if (run[step] & ~run[step - 1] & spec.clock) {
        const values = i >> 6 === 2 ? [stored & 255, stored >> 8 & 255, m] : [];
        cases = values.map((value, which) => (which * 256 + i) * 256 + value);
        intoD = i & 1;
        stored = spec.next(stored, run[step - 1], run[step]);
      }
      if (!intoD || i >> 4 === 0xe) cases.forEach((each) => seen.add(each));
    }
  }
  assert.equal(seen.size, 3 * 64 * 256);
});

Deno.test("each power-on comes both with an edge at once and with a look at what is stored", () => {
  const counts = (stageId: string, pinsTogether: string[]) => {
    const spec = specFor(stageId), mask = pinsTogether.reduce((all, pin) => all | spec.inputs.mask(pin), 0);
    const byStart = Map.groupBy(runsOf(spec), (run) => run[1] === (run[0] | spec.clock));
    return [...byStart.values()].map((runs) => new Set(runs.map((run) => run[0] & mask)).size);
  };
  assert.deepEqual(counts("register8", ["d", "st"]), [512, 512]);
  assert.deepEqual(counts("counter8", ["in", "st"]), [512, 512]);
  assert.deepEqual(counts("ram4", ["in", "a1", "a0", "st"]), [2048, 2048]);
  assert.deepEqual([counts("cpu8", ["i"]), counts("cpu8", ["m"])], [[256, 256], [256, 256]]);
});

Deno.test("the long run passes a true register, and fails a clock fault that slips past the script", () => {
  const spec = specFor("register8");
  const register = (clk: string) =>
    eachLane((
      i,
    ) => [`n${i} = d.${i} if st`, `n${i} = q.${i} unless st`, ...flipFlop(`q.${i}`, `n${i}`, clk)]);
  assert.equal(judgeRelays(spec, register("clk")).verdict, "pass");
  const glitch = ["only0 = d.0 unless d.1", "drop = only0 unless st", "gated = clk unless drop"];
  const { verdict, runs } = judgeRelays(spec, [...register("gated"), ...glitch]);
  assert.equal(verdict, "wrong-output");
  assert.ok(runs.flat().every((step) => !step.fault));
});
