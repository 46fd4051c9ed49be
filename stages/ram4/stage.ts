import { defineStage, EVERY_BYTE, tick } from "../define.ts";
import figures from "./figures.ts";
import formulas from "./formulas.ts";

const WORDS = [{ a1: 0, a0: 0 }, { a1: 0, a0: 1 }, { a1: 1, a0: 0 }, { a1: 1, a0: 1 }];
const shift = (a1: number, a0: number): number => (a1 * 2 + a0) * 8;

export default defineStage({
  id: "ram4",
  name: "RAM 4",
  inputs: "in:8 a1 a0 st clk",
  outputs: "out:8",
  startSize: [96, 112],
  figures,
  behaviour: {
    kind: "clocked",
    formulas,
    // The four words are the four bytes of one integer.
    next: (words, { in: value, a1, a0, st }) =>
      st ? words & ~(0xff << shift(a1, a0)) | value << shift(a1, a0) : words,
    outputs: (words, { a1, a0 }) => ({ out: words >> shift(a1, a0) }),
    scripts: [[
      {},
      ...tick({ in: 11, st: 1 }),
      ...tick({ in: 22, a0: 1 }),
      ...tick({ in: 33, a1: 1, a0: 0 }),
      ...tick({ in: 44, a0: 1 }),
      { st: 0, a1: 0, a0: 0 },
      { clk: 1 },
      { a0: 1, st: 1 },
      { a1: 1, a0: 0 },
      { a0: 1 },
    ]],
    longRun: {
      exercises: (random) =>
        EVERY_BYTE.flatMap((value) =>
          [...WORDS, ...WORDS].map((word) => () => [
            { ...word, in: value, st: 1 },
            // Read first, or the next write could cover up a word that this one spoilt.
            ...WORDS.map((read) => ({ ...read, st: 0 })),
            { ...random.pick(WORDS.filter((other) => other !== word)), st: 1 },
            ...WORDS.map((read) => ({ ...read, st: 0 })),
          ])
        ),
      peek: (random) => random.pick(WORDS),
    },
  },
});
