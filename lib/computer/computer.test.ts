import assert from "node:assert/strict";
import fc from "fast-check";
import cpu8 from "../../stages/cpu8/stage.ts";
import { findReference } from "../../stages/references.ts";
import { Expander } from "../game/circuit.ts";
import { netlistOf } from "../game/netlist.ts";
import { Specification } from "../game/stage.ts";
import { readFixture } from "../game/testing/fixtures.ts";
import { assemble } from "./assemble.ts";
import { COMPUTER_TEXT } from "../i18n/generated/computer.ts";
import { EXAMPLES, sourceWithComments } from "./examples.ts";
import { decode, spell } from "./instruction-set.ts";
import { execute, isStore } from "./interpreter.ts";
import { Machine } from "./machine.ts";
import { isLit, KEY_BITS, NUMBER } from "./memory-map.ts";

function bytesOf(source) {
  const { bytes, mistakes } = assemble(source);
  assert.deepEqual(mistakes, []);
  return bytes;
}

Deno.test("every byte disassembles to text that assembles to the same behaviour", () => {
  const values = [0, 1, 77, 128, 255];
  for (let byte = 0; byte < 256; byte++) {
    const [again, ...rest] = bytesOf(spell(byte));
    assert.deepEqual(
      [rest, isStore(again), decode(again).kind === "halt"],
      [[], isStore(byte), byte >= 0xf0],
      spell(byte),
    );
    for (const [a, d, m] of values.flatMap((a) => values.flatMap((d) => values.map((m) => [a, d, m])))) {
      assert.deepEqual(execute({ a, d, pc: 9 }, again, m), execute({ a, d, pc: 9 }, byte, m), spell(byte));
    }
  }
});

/** Runs from A = 3 and D = 50, with each word of memory at first twice its address. */
function interpret(source) {
  const program = bytesOf(source), memory = new Uint8Array(256).map((_, address) => address * 2);
  let registers = { a: 3, d: 50, pc: 0 };
  while (registers.pc < program.length) {
    if (isStore(program[registers.pc])) memory[registers.a] = registers.d;
    registers = execute(registers, program[registers.pc], memory[registers.a]);
  }
  return { ...registers, memory };
}

Deno.test("pseudo-instructions do what they say", () => {
  // deno-fmt-ignore
  const values = {
    A: 3, D: 50, M: 6, "-A": 253, "-D": 206, "-M": 250, "~M": 249, "M + 1": 7, "M - 1": 5, "1 + D": 51, "M + A": 9, "[100]": 200,
    "[200]": 144, "D + 7": 57, "D - M": 44, "D & 0x12": 18, "D | [4]": 58, "D ^ -1": 205, "D + 9 - 2": 57, "SCREEN + 2": 66, "~0b1": 254,
    "~-3": 2,
  };
  for (let value = -128; value < 256; value++) values[value] = value & 0xff;
  for (const [text, value] of Object.entries(values)) {
    assert.equal(interpret(`D = ${text}`).d, value, text);
    const { a, d } = interpret(`A = ${text}`);
    assert.deepEqual([a, d], [value, 50], text);
  }
  assert.equal(interpret("const far = 200\n[far] = D").memory[200], 50);
});

Deno.test("labels are right on either side of 127", () => {
  for (let padding = 120; padding < 130; padding++) {
    assert.equal(
      interpret(
        `goto there\nback: D = D + 1\ngoto end\n${
          "D = 0\n".repeat(padding - 6)
        }there: if D > 0 goto back\nend:`,
      ).d,
      51,
    );
  }
});

Deno.test("any letter case, CRLF and full-width characters assemble alike", () => {
  const plain = bytesOf("loop: D = D - 1 ; down\nD = ~D\nif D >= 0 goto loop\n[12] = D");
  assert.deepEqual(bytesOf("Loop:d=d-1\r\nd = ~d\r\nIF d >= 0 GoTo LOOP // on\r\n[12]=d\r\n"), plain);
  assert.deepEqual(
    bytesOf("ループ：　Ｄ＝Ｄー１　；減らす\nＤ＝〜Ｄ\nｉｆ　Ｄ＞＝０　ｇｏｔｏ　ループ\n「１２」＝Ｄ"),
    plain,
  );
});

Deno.test("a mistake is named with its line and column", () => {
  const mistakes = {
    "  D = A * 2": ["bad-operation", 7],
    "D = D - 3 + 1": ["bad-operation", 5],
    "A = 300": ["out-of-range", 5],
    "A = 12x": ["bad-number", 5],
    "goto nowhere": ["unknown-name", 6],
    "M = A": ["only-d-is-stored", 5],
    "if A > 0 goto A": ["bad-jump", 1],
    "if M > 0 goto 3": ["jump-on-m", 15],
    "x: x: halt": ["repeated-name", 4],
    "d: halt": ["reserved-name", 1],
    "const 5": ["bad-const", 1],
    "jump": ["not-a-statement", 1],
    "D =": ["bad-value", 1],
  };
  for (const [line, [code, column]] of Object.entries(mistakes)) {
    assert.deepEqual(assemble(`nop\n${line}`).mistakes.map((it) => [it.code, it.line, it.column]), [[
      code,
      2,
      column,
    ]], line);
  }
  assert.deepEqual(assemble("nop\n".repeat(300)).mistakes.map(({ code, line }) => [code, line]), [[
    "too-long",
    257,
  ]]);
});

Deno.test("any text gives bytes or located mistakes", () => {
  const word = fc.constantFrom(
    ..."A D M = + - ~ & [ ] : 0 1 200 x if goto const > halt \n ; ー 😀".split(" "),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 9 }), (words) => {
      const { bytes, lines, mistakes } = assemble(words.join(" "));
      assert.equal(bytes.length, lines.length);
      for (const { column, end } of mistakes) assert(column >= 1 && end > column);
    }),
    { seed: 3, numRuns: 20_000 },
  );
});

const spec = new Specification(cpu8), sample = readFixture("large").lookup("cpu");
const netlistFor = (part) => netlistOf(new Expander(findReference).part(part), spec.inputs, spec.outputs);
const litPixels = ({ memory }) =>
  Array.from({ length: 256 }, (_, i) => [i % 16, i >> 4]).filter(([x, y]) => isLit(memory, x, y)).map(String)
    .sort();

const EXPECTED = {
  count: (machine) => assert.deepEqual([machine.run(5000), machine.memory[NUMBER]], ["halt", 100]),
  multiply: (machine) => assert.deepEqual([machine.run(5000), machine.memory[NUMBER]], ["halt", 143]),
  fibonacci(machine) {
    assert.equal(machine.run(5000), "halt");
    assert.deepEqual([...machine.memory.slice(64, 96)].filter(Boolean), [
      1,
      1,
      2,
      3,
      5,
      8,
      13,
      21,
      34,
      55,
      89,
      144,
      233,
    ]);
  },
  triangle(machine) {
    assert.equal(machine.run(5000), "halt");
    for (let i = 0; i < 256; i++) {
      assert.equal(isLit(machine.memory, i % 16, i >> 4), (15 - i % 16 & ~(i >> 4)) === 0);
    }
  },
  bounce(machine) {
    machine.run(2500);
    const fold = (t, wall) => wall - Math.abs(t % (2 * wall) - wall), lit = new Set();
    const pictures = Array.from({ length: 60 }, (_, t) => {
      const pixel = String([fold(t, 15), fold(t, 14)]);
      if (!lit.delete(pixel)) lit.add(pixel);
      return [...lit].sort().join(" ");
    });
    assert(pictures.indexOf(litPixels(machine).join(" ")) > 30);
  },
  draw(machine) {
    const tap = (key) => {
      machine.holdKeys(KEY_BITS[key]);
      machine.holdKeys(0);
      machine.run(1000);
    };
    machine.run(500);
    for (const key of ["LEFT", "UP", "RIGHT", "RIGHT", "DOWN"]) tap(key);
    assert.deepEqual(litPixels(machine), ["7,7", "7,8", "8,7", "8,8", "9,7", "9,8"]);
    tap("FIRE");
    assert.deepEqual(litPixels(machine), ["9,8"]);
  },
};

for (const example of EXAMPLES) {
  Deno.test(`the example ${example.id} gives its result on the par, record and sample CPUs`, () => {
    const program = bytesOf(example.source);
    for (const { exampleComments } of Object.values(COMPUTER_TEXT)) {
      const source = sourceWithComments(example, exampleComments);
      assert.doesNotMatch(source, /; (undefined|\{)/);
      assert.deepEqual(bytesOf(source), program);
    }
    for (const cpu of [findReference("par:cpu8"), findReference("record:cpu8"), sample]) {
      const machine = new Machine(spec, netlistFor(cpu), program);
      EXPECTED[example.id](machine);
      assert.equal(machine.disagreement, undefined);
    }
  });
}

Deno.test("the board does the work: with two lanes crossed, the machine stops and says where", () => {
  const netlist = netlistFor(sample), { shift } = spec.outputs.fields.find(({ name }) => name === "addr");
  netlist.outputs[shift + 2] = netlist.outputs[shift + 3];
  const machine = new Machine(spec, netlist, bytesOf("A = 3\nA = 4\nA = 5"));
  assert.equal(machine.run(9), "disagreement");
  assert.deepEqual(machine.disagreement, {
    code: "wrong-output",
    pin: "addr",
    expected: 4,
    actual: 0,
    cycle: 2,
    pc: 1,
    instruction: 4,
  });
});

Deno.test("a breakpoint stops before its instruction, and running again goes past it", () => {
  const machine = new Machine(spec, netlistFor(sample), bytesOf("loop: D = D + 1\ngoto loop"));
  for (const d of [1, 2]) {
    assert.deepEqual([machine.run(99, new Set([1])), machine.registers()], ["breakpoint", {
      a: 0,
      d,
      pc: 1,
    }]);
  }
});
