// What a board is shown doing: its stage's readable tests, or for a CPU a short program.
import { assemble } from "../computer/assemble.ts";
import { spell } from "../computer/instruction-set.ts";
import { execute, isStore } from "../computer/interpreter.ts";
import { MEMORY_SIZE } from "../computer/memory-map.ts";
import { Random } from "../game/random.ts";
import type { Specification } from "../game/stage.ts";
import { readableRuns } from "../game/verify/readable.ts";

/** More than these would make a loop too long to watch. */
export const MAX_CASES = 20;
const DRAWN_CASES = 8, SEED = 1941;

/** Steps that are watched as one, with a pause after the last. */
export interface Case {
  steps: number[];
  /** The instruction that a CPU is given. */
  instruction?: string;
}

/** Fibonacci numbers in the two registers. It ends by jumping to its start, as the animation does. */
const PROGRAM = `
start:  D = 1
        A = 1
${"D = D + A\nA = D + A\n".repeat(5)}
        D = D + A
        M = D
        A = M
        goto start`;

/** One lap of the program. The interpreter chooses the inputs, so a broken CPU is given the same ones. */
export function casesOfProgram({ inputs, clock }: Specification): Case[] {
  const { bytes } = assemble(PROGRAM), memory = new Uint8Array(MEMORY_SIZE), cases: Case[] = [];
  let registers = { a: 0, d: 0, pc: 0 };
  do {
    const i = bytes[registers.pc], m = memory[registers.a], given = inputs.pack({ i, m });
    cases.push({ steps: [given, given | clock, given], instruction: spell(i) });
    if (isStore(i)) memory[registers.a] = registers.d;
    registers = execute(registers, i, m);
  } while (registers.pc !== 0);
  return cases;
}

/** Inputs at random, for a board whose stage has no examples, or that has no stage. */
function drawnSteps({ inputs, clock }: Specification): number[] {
  const random = new Random(SEED);
  return Array.from({ length: DRAWN_CASES }).flatMap(() => {
    const values = Object.fromEntries(
      inputs.fields.map(({ name, width }) => [name, random.below(2 ** width)]),
    );
    const drawn = inputs.pack(values) & ~clock;
    return clock ? [drawn, drawn | clock, drawn] : [drawn];
  });
}

export function casesOfTests(spec: Specification): Case[] {
  const [readable = []] = readableRuns(spec).toSorted((a, b) => b.length - a.length);
  const steps = readable.length > 1 ? readable : [0, ...drawnSteps(spec)];
  const cases: Case[] = [];
  steps.forEach((inputs, i) => {
    if (inputs === steps[i - 1]) return;
    // A falling clock changes no output, so it is not worth a pause of its own.
    const isFall = i > 0 && (steps[i - 1] & ~inputs & spec.clock) !== 0;
    if (isFall) cases.at(-1)!.steps.push(inputs);
    else cases.push({ steps: [inputs] });
  });
  return cases.slice(0, MAX_CASES);
}
