// What the CPU is tested with: three programs to read, and the exercises of the long run.
import { decode, encode, OPERATIONS, SOURCES } from "../../lib/computer/instruction-set.ts";
import { execute, isStore, type Registers } from "../../lib/computer/interpreter.ts";
import type { Values } from "../../lib/game/pins.ts";
import type { Random } from "../../lib/game/random.ts";
import type { Script } from "../../lib/game/stage.ts";
import { EVERY_BYTE, tick } from "../define.ts";

const HALT = encode({ kind: "halt" });
const GOTO = encode({ kind: "jump", condition: 7, on: "D" });

// An instruction of one kind: its leading bits are fixed, and the rest are random.
const anyConstant = (random: Random): number => random.below(128);
const anyCompute = (random: Random): number => 0b1000_0000 | random.below(64);
const anyJump = (random: Random): number => 0b1100_0000 | random.below(32);
const anyJumpNeverTaken = (random: Random): number => 0b1100_0000 | random.below(4);
export const anyStore = (random: Random): number => 0b1110_0000 | random.below(16);
const anyHalt = (random: Random): number => HALT | random.below(16);

const isCompute = (i: number): boolean => decode(i).kind === "compute";

/** A byte whose bits are 1 from `lowest` up, for `length` bits or until the byte ends. */
const runOfOnes = (length: number, lowest: number): number => ((1 << length) - 1 << lowest) & 0xff;

const PROGRAMS: number[][] = [
  [
    2, // A = 2
    0x83, // D = A + 1
    4, // A = 4
    0xa1, // D = D + A
    0xe0, // M = D
    HALT,
  ],
  [
    1, // A = 1
    0x83, // D = A + 1
    3, // A = 3
    0xa7, // D = D - 1
    0xc4, // if D > 0 goto A
    0xe0, // M = D
    HALT,
  ],
  [
    6, // A = 6
    0x8f, // D = ~A
    0xe0, // M = D
    0xb5, // D = 0 - M
    0xd2, // if M < 0 goto A
    HALT,
    0x9c, // A = A ^ M
    0xe0, // M = D
    HALT,
  ],
];

/** Plays the part of the program and memory round the CPU, until it has halted for one cycle. */
function scriptFor(program: number[]): Script {
  const script: Script = [{}];
  const memory = new Uint8Array(256);
  let registers: Registers = { a: 0, d: 0, pc: 0 };
  for (let i = 0; i !== HALT;) {
    i = program[registers.pc];
    const m = memory[registers.a];
    script.push(...tick({ i, m }));
    if (isStore(i)) memory[registers.a] = registers.d;
    registers = execute(registers, i, m);
  }
  return script;
}

export const SCRIPTS: Script[] = PROGRAMS.map(scriptFor);

const load = (into: "A" | "D", m: number): Values => ({
  i: encode({ kind: "compute", sources: 3, operation: 0, into }),
  m,
});

const ADD = OPERATIONS.indexOf("x + y"), SUBTRACT = OPERATIONS.indexOf("x - y");

/** Masks of the bit where a carry starts, and of those that it passes through. */
const CHAINS = [0, 1, 2, 3, 4, 5, 6].flatMap((bit) =>
  Array.from({ length: 7 - bit }, (_, length) => ({ start: 1 << bit, through: runOfOnes(length, bit + 1) }))
);

const TRIALS = { anyInstruction: 12, compute: 32 };

export function exercises(random: Random): ((registers: Registers) => Values[])[] {
  // Long carries and borrows need runs of equal bits, which random bytes seldom have.
  const operand = (): number => {
    const run = runOfOnes(random.below(9), random.below(8));
    return random.pick([run, run ^ 0xff, random.byte(), random.byte()]);
  };
  const withOperands = (i: number) => (): Values[] => {
    const a = operand();
    const near = (): number => random.pick([operand(), operand(), a, ~a, -a]) & 0xff;
    return [load("A", a), load("D", near()), { i, m: near() }];
  };

  const withValues =
    (i: number, { A, D, M }: Values) => (): Values[] => [load("A", A), load("D", D), { i, m: M }];

  const onEveryValue = (i: number) => {
    const [d, m] = [random.shuffle([...EVERY_BYTE]), random.shuffle([...EVERY_BYTE])];
    return EVERY_BYTE.map((a) => withValues(i, { A: a, D: d[a], M: m[a] }));
  };

  // A carry, or a borrow, that starts at each bit and passes through each number of bits above it.
  const onEveryChain = (i: number) => {
    const instruction = decode(i);
    if (instruction.kind !== "compute" || ![ADD, SUBTRACT].includes(instruction.operation)) return [];
    const [xSource, ySource] = SOURCES[instruction.sources];
    return CHAINS.map(({ start, through }) => {
      const x = random.byte() | start, y = random.byte() & ~through | ~x & through | start;
      // A subtraction borrows just where the addition of ~x would carry.
      const operands = { [xSource]: instruction.operation === ADD ? x : x ^ 0xff, [ySource]: y };
      return withValues(i, { A: random.byte(), D: random.byte(), M: random.byte(), ...operands });
    });
  };

  const jumpsOn = (on: "D" | "M", value: number) => (registers: Registers): Values[] => {
    const steps: Values[] = [];
    const take = (step: Values): void => {
      steps.push(step);
      registers = execute(registers, step.i, step.m);
    };
    // The register that isn't tested gets each sign in turn, so that testing the wrong one shows.
    const other = (): number => random.pick([0, random.below(128), 128 + random.below(128)]);
    for (let condition = 0; condition < 8; condition++) {
      if (on === "M" || condition === 0) take(load("D", on === "D" ? value : other()));
      // One load comes first, so PC + 2 is where the jump would go if it were not taken.
      take(load("A", registers.pc + 3 + random.below(255) & 0xff));
      take({ i: encode({ kind: "jump", condition, on }) | random.below(2), m: on === "M" ? value : other() });
    }
    return steps;
  };

  const atAddress = (pc: number) => (): Values[] =>
    [anyConstant(random), anyCompute(random), anyJumpNeverTaken(random), anyStore(random)]
      .flatMap((i): Values[] => [load("A", pc), { i: GOTO }, { i: anyHalt(random) }, { i }]);

  // Each value waits in A and in D through every kind of instruction that should leave it alone.
  const holding = (value: number) => (): Values[] => [
    load("D", value),
    load("A", value),
    { i: anyStore(random) },
    { i: anyHalt(random) },
    { i: anyJump(random) },
    load("A", random.byte()),
    { i: anyStore(random) },
  ];

  return EVERY_BYTE.flatMap((byte) => [
    ...Array(isCompute(byte) ? TRIALS.compute : TRIALS.anyInstruction).fill(withOperands(byte)),
    ...isCompute(byte) ? onEveryValue(byte) : [],
    ...onEveryChain(byte),
    jumpsOn("D", byte),
    jumpsOn("M", byte),
    atAddress(byte),
    holding(byte),
  ]);
}
