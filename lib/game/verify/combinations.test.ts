import assert from "node:assert/strict";
import { STAGES } from "../../../stages/index.ts";
import { PinLayout } from "../pins.ts";
import { Random } from "../random.ts";
import { EventSim } from "../sim/event.ts";
import {
  eachLane,
  judgeRelays,
  literalFaults,
  netlistFrom,
  rippleCounter,
  specOf,
} from "../testing/netlists.ts";
import { checkUnbrokenRun, countingThenShuffled, unbrokenRun } from "./combinations.ts";
import { finish } from "./report.ts";

const ALWAYS_0 = specOf("x:8", "out", { kind: "memoryless", outputs: () => ({ out: 0 }) });

/** Relays in a row that give 1 on `out` while every one of the nets has its wanted value. */
const when = (out: string, wanted: [net: string, value: number][]) =>
  wanted.map(([net, value], i) =>
    `${i === wanted.length - 1 ? out : `${out}~${i}`} = ${i ? `${out}~${i - 1}` : 1} ${
      value ? "if" : "unless"
    } ${net}`
  );
const bitsOf = (prefix: string, bits: number, value: number) =>
  Array.from({ length: bits }, (_, bit): [string, number] => [prefix + bit, value >> bit & 1]);

Deno.test("a board without feedback that is wrong on any one input fails on that input", () => {
  for (let x = 0; x < 256; x++) {
    const { verdict, failure } = judgeRelays(ALWAYS_0, when("out", bitsOf("x.", 8, x)));
    assert.deepEqual([verdict, failure!.at(-1)!.inputs], ["wrong-output", x]);
  }
  assert.deepEqual(judgeRelays(ALWAYS_0, []).basis, { kind: "inputs", count: 256 });
});

Deno.test("a board with feedback fails on what only a shuffled order shows", () => {
  const armed = [...when("armed", bitsOf("x.", 8, 255)), "armed = 1 if armed"];
  const { failure } = judgeRelays(ALWAYS_0, [
    ...armed,
    ...when("out", [["armed", 1], ...bitsOf("x.", 8, 5)]),
  ]);
  assert.deepEqual(failure!.map((step) => step.inputs), [0, 255, 5]);
  const harmless = eachLane((i) => [`m${i} = 1 if x.${i}`, `m${i} = 1 if m${i}`]);
  assert.deepEqual(judgeRelays(ALWAYS_0, harmless).basis, { kind: "inputs-and-shuffled", count: 256 });
});

Deno.test("the run holds every input in order, then every input again shuffled", () => {
  for (const count of [16, 2 ** 17]) {
    const run = countingThenShuffled(count), inOrder = new Int32Array(count).map((_, i) => i);
    assert.deepEqual(run.subarray(0, count), inOrder);
    assert.notDeepEqual(run.subarray(-count), inOrder);
    assert.deepEqual(run.subarray(-count).toSorted(), inOrder);
  }
});

Deno.test("on every stage with no memory, the run moves each input bit up and down alone many times", () => {
  const stages = STAGES.filter(({ behaviour }) => behaviour.kind === "memoryless");
  assert.ok(stages.some(({ id }) => id === "alu8"));
  for (const { id, inputs } of stages) {
    const { bits } = new PinLayout(inputs), run = unbrokenRun(bits), moves = new Array(2 * bits).fill(0);
    for (let step = 1; step < run.length; step++) {
      const changed = run[step] ^ run[step - 1], bit = Math.log2(changed);
      if (Number.isInteger(bit)) moves[2 * bit + (run[step] & changed ? 1 : 0)]++;
    }
    assert.ok(Math.min(...moves) >= 100, `${id}: ${moves}`);
  }
});

Deno.test("checking stretches side by side equals taking the steps one by one", () => {
  const random = new Random(3), firstFailures: number[] = [];
  for (let trial = 0; trial < 120; trial++) {
    const bits = 1 + random.below(9);
    // No guess gets a counter right, some get a latch that seldom moves, and most get a busy one.
    const memory = random.pick([
      { relays: rippleCounter("c", "x.0", bits), state: bitsOf("c", bits, random.below(2 ** bits)) },
      ...[2, 8].map((rarity) => ({
        relays: [
          ...when("c0", bitsOf("x.", rarity, random.byte())),
          ...when("clear", bitsOf("x.", rarity, random.byte())),
          "c0 = c0 unless clear",
        ],
        state: bitsOf("c", 1, 1),
      })),
    ]);
    const trigger = when("trigger", [...memory.state, ...bitsOf("x.", 8, random.byte())]);
    const fault = random.pick(["out = 1 if trigger", "x.7 = 1 if trigger", "buzz = trigger unless buzz"]);
    const netlist = netlistFrom(ALWAYS_0, [...memory.relays, ...trigger, fault]);
    const length = trial % 40 ? random.pick([1, 2, 33, 700, 3000]) + random.below(3) : 40_000;
    const run = new Int32Array(length).map(() => random.byte());

    const first = literalFaults(ALWAYS_0, netlist, run).findIndex(Boolean);
    const finding = finish(checkUnbrokenRun(ALWAYS_0, new EventSim(netlist), run));
    assert.equal("failing" in finding ? finding.failing.length - 1 : -1, first, `trial ${trial}`);
    firstFailures.push(first);
  }
  assert.ok(firstFailures.includes(-1) && firstFailures.filter((step) => step > 200).length >= 10);
});
