import { defineStage, EVERY_BYTE, tick } from "../define.ts";

export default defineStage({
  id: "counter8",
  name: "COUNTER 8",
  inputs: "in:8 st clk",
  outputs: "out:8",
  startSize: [76, 64],
  behaviour: {
    kind: "clocked",
    next: (count, { in: value, st }) => st ? value : count + 1 & 0xff,
    outputs: (out) => ({ out }),
    scripts: [[{}, ...tick(), ...tick(), ...tick({ in: 254, st: 1 }), ...tick({ st: 0 }), { clk: 1 }, {
      st: 1,
    }, { clk: 0 }]],
    longRun: {
      exercises: (random) => [
        () => [...EVERY_BYTE, ...EVERY_BYTE].map(() => ({ st: 0 })),
        // Every value is loaded, counted up from and loaded over, with many others on the input.
        ...EVERY_BYTE.map((from) => () =>
          random.shuffle([...EVERY_BYTE]).slice(0, 64).flatMap((
            other,
          ) => [{ in: from, st: 1 }, { in: other, st: 0 }, { in: other, st: 1 }])
        ),
      ],
    },
  },
  task: {
    en:
      "Each time `clk` rises, `out` goes up by 1, unless `st` is 1: then it takes the byte `in`. It starts at 0.",
    ja:
      "`clk` が上がるたびに `out` を 1 増やしましょう。ただし `st` が 1 のときは、代わりにバイト `in` を取り込みます。最初は 0 です。",
  },
  why: {
    en: "This is the program counter. Counting runs a program in order, and loading is a jump.",
    ja: "これがプログラムカウンタになります。数え上げれば命令が順に進み、値を取り込めばジャンプです。",
  },
});
