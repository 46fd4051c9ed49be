import assert from "node:assert/strict";
import { assemble } from "../lib/computer/assemble.ts";
import { execute, isStore } from "../lib/computer/interpreter.ts";
import { dataSheetOf } from "../lib/datasheet/measure.ts";
import { longHolds } from "../lib/datasheet/sheet.ts";
import { Expander } from "../lib/game/circuit.ts";
import { area } from "../lib/game/model.ts";
import { PinLayout, pins } from "../lib/game/pins.ts";
import { LiteralSim } from "../lib/game/sim/literal.ts";
import { finish } from "../lib/game/verify/report.ts";
import { MIDDLE_TEXT } from "../lib/i18n/generated/middle.ts";
import { judge } from "../lib/prove/judge.ts";
import { netlistOfSchematic } from "../lib/schematic/netlist.ts";
import { parseSchematic } from "../lib/schematic/parse.ts";
import { findStage, STAGES } from "./index.ts";
import { findOurBoard, middleKindsOf } from "./middle.ts";

const expander = new Expander(findOurBoard);
const IDS = STAGES.flatMap(({ id }) => middleKindsOf(id).map((kind) => `${kind}:${id}`));

Deno.test("every stage with a bus whose par is over twice its record has a board between them", () => {
  const hasBus = ({ id }) => findOurBoard(`par:${id}`).pins.some(({ width }) => width === 8);
  const wide = STAGES.filter((stage) => hasBus(stage) && stage.par > 2 * stage.record);
  assert(wide.length > 0);
  assert.deepEqual(wide.map(({ id }) => `middle:${id}`).filter((id) => !IDS.includes(id)), []);
  assert(area(findOurBoard("middle:cpu8")) <= 3000);
  assert(area(findOurBoard("safe:cpu8")) <= 1800);
});

Deno.test("each board in between has its lesson in every language", () => {
  for (const { lessons } of Object.values(MIDDLE_TEXT)) assert.deepEqual(Object.keys(lessons), IDS);
});

for (const id of IDS) {
  Deno.test(`${id} lies between par and the record, and is proved`, () => {
    const part = findOurBoard(id), stage = findStage(part.stageId);
    assert(stage.record < area(part) && area(part) < stage.par);
    const { verdict, proved } = judge(stage, expander.part(part));
    assert.deepEqual([verdict, proved], ["pass", true], `make it again: npm run middle -- ${stage.id}`);
  });
}

Deno.test("by their data sheets, the record CPU reads its inputs late and the safe one doesn't", () => {
  const readLate = (id) =>
    longHolds(finish(dataSheetOf(findStage("cpu8"), expander.part(findOurBoard(id))))).map(({ pin }) => pin);
  assert.deepEqual(readLate("record:cpu8"), ["i", "m"]);
  assert.deepEqual(readLate("safe:cpu8"), []);
});

const FIBONACCI = `
        D = 1
        [0] = D
again:  D = [0]
        D = D + [1]
        [1] = D
        D = D + [0]
        [0] = D
        if D > 0 goto again
        halt`;
const ROM_BITS = 5, CYCLES = 120;

/** A tree of relays finds the word at `pc`, which then drives the lanes of `i` where it has a 1. */
function romOf(bytes) {
  const lines = [];
  const branch = (net, bit, address) => {
    if (bit === ROM_BITS) {
      for (let lane = 0; lane < 8; lane++) if (bytes[address] >> lane & 1) lines.push(`i.${lane} = ${net}`);
      return;
    }
    lines.push(`${net}0 = ${net} unless pc.${bit}; ${net}1 = ${net} if pc.${bit}`);
    branch(`${net}0`, bit + 1, address);
    branch(`${net}1`, bit + 1, address | 1 << bit);
  };
  branch("1", 0, 0);
  return lines.join("\n");
}

/** With a ROM and a RAM of relays beside it, and only the clock from outside. */
function cyclesRightFromRom(cpu) {
  const { bytes, mistakes } = assemble(FIBONACCI);
  assert.deepEqual(mistakes, []);
  const schematic = parseSchematic(`
    ${cpu}(i m clk pc addr w data)
    par:ram4(in=data a1=addr.1 a0=addr.0 st=w clk out=m)
    ${romOf(bytes)}`);
  const layouts = { inputs: new PinLayout(pins("clk")), outputs: new PinLayout(pins("pc:8 addr:8")) };
  const sim = new LiteralSim(netlistOfSchematic(schematic, layouts, findOurBoard)), memory = [0, 0, 0, 0];
  let registers = { a: 0, d: 0, pc: 0 };
  sim.step(0);
  for (let cycle = 0; cycle < CYCLES; cycle++) {
    const byte = bytes[registers.pc], word = registers.a % memory.length;
    if (isStore(byte)) memory[word] = registers.d;
    registers = execute(registers, byte, memory[word]);
    const rests = sim.step(1) === "rest" && sim.step(0) === "rest";
    if (!rests || sim.outputs() !== (registers.pc << 8 | registers.a)) return cycle;
  }
  assert.deepEqual([memory[0], memory[1]], [233, 144]);
  return CYCLES;
}

Deno.test("our CPUs in between run a program from a ROM of relays, and the record can't", () => {
  assert.equal(cyclesRightFromRom("safe:cpu8"), CYCLES);
  assert.equal(cyclesRightFromRom("middle:cpu8"), CYCLES);
  assert(cyclesRightFromRom("record:cpu8") < CYCLES);
});
