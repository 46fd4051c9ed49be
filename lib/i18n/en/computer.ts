import type { Disagreement } from "../../computer/machine.ts";
import type { Mistake } from "../../computer/statement.ts";
import type { ByCode } from "../describe.ts";

export * from "./examples.ts";

export const mistakes: ByCode<Mistake> = {
  "not-a-statement": () =>
    "This is no statement. Write one like D = D + 1, M = D, goto label, if D > 0 goto label, or halt.",
  "bad-number": () => "This is no number. Write one like 42, 0x2A or 0b101010.",
  "bad-value": () => "A number or a name is wanted here. They can be joined with + and -.",
  "out-of-range": ({ value }) => `${value} doesn’t fit in a byte. Values go from -128 to 255.`,
  "bad-operation": () =>
    "The CPU has no such operation. Put D first, then + - & | or ^, then one of A, M, a number or [address].",
  "only-d-is-stored": () =>
    "Only D can be stored. Put the value in D first, then write M = D or [address] = D.",
  "bad-jump": () =>
    "Write a jump like goto label, or if D > 0 goto label. D or M is compared with 0, by == != < <= > or >=.",
  "jump-on-m": () =>
    "M is the word at A, and this jump needs A for its target. Write D = M first, and test D.",
  "bad-const": () => "Write a constant like const SIZE = 16.",
  "unknown-name": ({ name }) =>
    `${name} has no value. Mark a line with “${name}:”, or write const ${name} = … above.`,
  "repeated-name": ({ name }) =>
    `${name} already has a value. Choose another name; letter case doesn’t count.`,
  "reserved-name": ({ name }) => `${name} is a register or a keyword. Choose another name.`,
  "too-long": () => "The program passes 256 instructions here. Shorten it.",
};

export const disagreements: ByCode<Disagreement> = {
  short: () => "the board has a short.",
  oscillation: () => "the board never comes to rest.",
  "wrong-output": ({ pin, expected, actual }) =>
    `${pin} should be ${expected}, but the board gives ${actual}.`,
};

export const stopped = (cycle: number, pc: number, instruction: string, cause: string): string =>
  `Stopped in cycle ${cycle}, at address ${pc} (${instruction}): ${cause}`;

export const page = {
  about: "Every instruction here is carried out by the relays of the board that you choose.",
  cpu: "CPU",
  ours: { record: "Record", par: "Par" },
  program: "Program",
  examples: "Examples",
  mine: "My programs",
  newProgram: "New program",
  blank: "; Type a program here.\n",
  name: "Name of the program",
  remove: "Delete this program",
  code: "Code. F9 sets a breakpoint on the line.",
  breakpoint: "Breakpoint on this line",
  at: (line: number, column: number): string => `Line ${line}, column ${column}`,
  size: (bytes: number): string => `${bytes} of 256 instructions`,
  run: "Run",
  pause: "Pause",
  step: "Step",
  reset: "Reset",
  speed: "Speed",
  flatOut: "Flat out",
  rate: (cycles: number): string =>
    `${cycles.toLocaleString("en", { maximumSignificantDigits: 3 })} cycles/s`,
  measured: "Measured",
  cycles: "Cycles",
  stops: { halt: "Halted", breakpoint: "At a breakpoint" },
  screen: (lit: number): string => `Screen, 16 by 16, with ${lit} pixels lit`,
  number: "Number",
  keys: { UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right", FIRE: "Fire" },
  memory: "Memory",
  address: "Address",
  value: "Value",
  language: "The language",
  guide: [
    ["A = 42   D = -1", "Put a value in a register. Setting D to anything but 0, 1 or -1 changes A too"],
    ["D = D + A   A = A & M", "Calculate with + - & | ^ or ~. M is the word of memory at A"],
    ["D = A   D = -D", "Copy or negate"],
    ["D = [x]   [x] = D   M = D", "Read and write memory. [x] puts x in A first"],
    ["D = D + 5   D = D & [x]", "Calculate with a value or a word, by way of A"],
    ["loop:   goto loop   goto [x]", "Mark a line, and jump"],
    ["if D > 0 goto loop", "Jump if D is == != < <= > or >= 0"],
    ["const x = 8", "Name a value"],
    ["halt   nop   ; note", "Stop, do nothing, and comment"],
    ["SCREEN", "64 to 95: two bytes a row, with bit 7 on the left"],
    ["KEYS", "96: the sum of UP 1, DOWN 2, LEFT 4, RIGHT 8 and FIRE 16 (space)"],
    ["NUMBER", "97: the number display"],
  ],
};
