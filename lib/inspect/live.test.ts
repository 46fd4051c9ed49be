import assert from "node:assert/strict";
import { SELF_HOLDING_RELAY } from "../../stages/demos.ts";
import { findStage } from "../../stages/index.ts";
import { parseBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { Specification } from "../game/stage.ts";
import { LiveBoard } from "./live.ts";
import { makeNumber, NOTATIONS, parseByte } from "./number-text.ts";
import { probedNets } from "./probe.ts";
import { Tracer } from "./traces.ts";

const spec = new Specification(findStage("sr-latch"));
const latch = () => new Expander(() => undefined).board(parseBoardText(SELF_HOLDING_RELAY));
const SET = spec.inputs.pack({ s: 1 });

Deno.test("a live board keeps what it remembered through an edit, but not through a power cycle", () => {
  const live = new LiveBoard(spec, latch());
  live.set(SET);
  live.set(0);
  live.rewire(latch());
  assert.equal(live.read().outputs, 1);
  live.replay([0]);
  assert.equal(live.read().outputs, 0);
});

Deno.test("slow motion shows the pin change first and the relay a round later", () => {
  const live = new LiveBoard(spec, latch());
  live.set(SET);
  const rounds = [0, 1, 2, 3].map((round) => live.readRound(round));
  assert.deepEqual(rounds.map(({ outputs }) => outputs), [0, 0, 1, 1]);
  assert.deepEqual(rounds.map(({ slow }) => slow.changed.length), [0, 1, 1, 0]);
  assert.deepEqual(rounds.map(({ slow }) => slow.isAtRest), [false, false, false, true]);
});

Deno.test("a probe is traced beside the pins, with Z told from 0", () => {
  const probe = { trail: [], point: { x: 3.5, y: 1.5 } };
  assert.deepEqual(probedNets(latch(), probe), latch().pinNets.get("q"));
  const { traces } = new Tracer(spec, latch(), [probe]).trace([0, SET, 0]);
  assert.deepEqual(traces.map(({ values }) => values), [[0, 1, 0], [0, 0, 0], [0, 1, 1], [undefined, 1, 1]]);
});

Deno.test("a byte reads back from every way that it is shown or typed", () => {
  for (let byte = 0; byte < 256; byte++) {
    for (const notation of NOTATIONS) {
      assert.equal(parseByte((notation === "binary" ? "0b" : "") + makeNumber(byte, 8, notation)), byte);
    }
  }
  assert.deepEqual(["４２", " ー１ ", "0b0010_1010"].map(parseByte), [42, 255, 42]);
  assert.deepEqual(["", "256", "-129", "1e2", "4 2", "0x"].map(parseByte), Array(6).fill(undefined));
});
