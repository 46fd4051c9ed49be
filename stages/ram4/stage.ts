import { defineStage, EVERY_BYTE, tick } from "../define.ts";

const WORDS = [{ a1: 0, a0: 0 }, { a1: 0, a0: 1 }, { a1: 1, a0: 0 }, { a1: 1, a0: 1 }];
const shift = (a1: number, a0: number): number => (a1 * 2 + a0) * 8;

export default defineStage({
  id: "ram4",
  name: "RAM 4",
  inputs: "in:8 a1 a0 st clk",
  outputs: "out:8",
  startSize: [96, 112],
  behaviour: {
    kind: "clocked",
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
  task: {
    en:
      "Keep four bytes. `out` always shows the one at address `a1` `a0`. When `clk` rises and `st` is 1, write `in` there. All start at 0.",
    ja:
      "4 つのバイトを記憶しましょう。`out` には、アドレス `a1` `a0` のバイトを常に出します。`clk` が上がる瞬間に `st` が 1 なら、そこへ `in` を書き込みます。最初はすべて 0 です。",
  },
  why: {
    en:
      "Memory is registers with addresses. Your CPU will be given 256 bytes that work just like these four.",
    ja:
      "メモリとは、番地のついたレジスタの集まりです。CPU には、これと同じしくみのメモリが 256 バイトつながります。",
  },
});
