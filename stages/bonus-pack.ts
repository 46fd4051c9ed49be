// Five more puzzles, in the format that players' own packs use.
import { parseBoardText } from "../lib/game/board-text.ts";
import { pins } from "../lib/game/pins.ts";
import { type Pack, PACK_FORMAT } from "../lib/packs/pack.ts";

const bits = (value: number, length: number): string => value.toString(2).padStart(length, "0");
const tableOf = (inputBits: number, outputs: (inputs: number) => string): string[] =>
  Array.from({ length: 2 ** inputBits }, (_, inputs) => `${bits(inputs, inputBits)} > ${outputs(inputs)}`);

const SEGMENTS = "1111110 0110000 1101101 1111001 0110011 1011011 1011111 1110000 1111111 1111011".split(" ");

/** Holds every run of five bits, so every state meets both values of `d`. */
const EVERY_RUN = "000001000110010100111010110111110000";

/** With `isRestless`, `d` also goes the wrong way and back in both halves of each cycle, which must change nothing. */
function shifting(stream: string, isRestless: boolean): string[] {
  let held = "0000";
  const row = (d: number, clk: number): string => `${d} ${clk} > ${held}`;
  return [...stream].map(Number).flatMap((d) => {
    const half = (clk: number): string[] =>
      (isRestless ? [d, 1 - d, d] : [d]).map((value) => row(value, clk));
    const low = half(0);
    held = d + held.slice(0, 3);
    return [...low, ...half(1), row(d, 0)];
  });
}

export const BONUS_PACK: Pack = {
  format: PACK_FORMAT,
  version: 1,
  name: { en: "Bonus pack", ja: "ボーナスパック" },
  stages: [
    {
      name: "MAJORITY",
      task: {
        en: "Make `out` 1 when at least two of `a`, `b` and `c` are 1.",
        ja: "`a`、`b`、`c` のうち 2 つ以上が 1 のとき、`out` を 1 にしましょう。",
      },
      inputs: pins("a b c"),
      outputs: pins("out"),
      maxSide: 64,
      behaviour: { table: tableOf(3, (inputs) => inputs & (inputs - 1) ? "1" : "0") },
      board: parseBoardText(`
        in a@n1 b@e2 c@n3
        out out@e0
        ┌─+─┬─F>┬─
        │ │ f^┬─F^
        f^┤ 1 └─+─
        1 F>────┘
      `),
    },
    {
      name: "DECODER",
      task: {
        en: "`a1` `a0` is a number from 0 to 3. Make the output with that number 1, and the others 0.",
        ja: "`a1` `a0` は 0〜3 の数です。その番号の出力だけを 1 にしましょう。",
      },
      inputs: pins("a1 a0"),
      outputs: pins("y0 y1 y2 y3"),
      maxSide: 64,
      behaviour: { table: tableOf(2, (a) => bits(8 >> a, 4)) },
      board: parseBoardText(`
        in a1@n3 a0@w0
        out y0@s2 y1@n2 y2@w3 y3@n1
        ┬─+─F^│ .
        ├─F^├─+─┐
        ├─+─nv├─N^
        n<┴─+─f<1
      `),
    },
    {
      name: "COMPARATOR",
      task: {
        en:
          "Compare the numbers `a1` `a0` and `b1` `b0`: `lt` is 1 if a is less, `eq` if they are equal, and `gt` if a is greater.",
        ja:
          "2 つの数 `a1` `a0` と `b1` `b0` を比べます。a が小さければ `lt`、等しければ `eq`、大きければ `gt` を 1 にしましょう。",
      },
      inputs: pins("a1 a0 b1 b0"),
      outputs: pins("lt eq gt"),
      maxSide: 64,
      behaviour: { table: tableOf(4, (ab) => bits(2 ** (1 + Math.sign((ab & 3) - (ab >> 2))), 3)) },
      board: parseBoardText(`
        in a1@e2 b1@s6 a0@s1 b0@w2
        out gt@s2 lt@n3 eq@w0
        ┬─N<┐ ├─F<┬─N<1
        f^┼─+─F^├─nv├─fv
        +─┤ └─┤ │ │ └─+─
        ├─N>┬─+─+─+─N<┤
        f^┬─+─N^└─+─┼─fv
        └─+─+─┴───┴─+─┘
      `),
    },
    {
      name: "SEVEN SEGMENTS",
      task: {
        en:
          "Show the digit `n3`…`n0`. `a` is the top bar, `b` to `f` go round clockwise, and `g` is the middle. 6 and 9 have tails, 7 has no hook, and 10 to 15 are free.",
        ja:
          "数字 `n3`…`n0` を表示しましょう。`a` が上の棒、`b`〜`f` は時計回り、`g` は中央です。6 は上の棒、9 は下の棒も点け、7 は `f` を点けません。10〜15 は自由です。",
      },
      inputs: pins("n3 n2 n1 n0"),
      outputs: pins("a b c d e f g"),
      maxSide: 64,
      behaviour: { table: tableOf(4, (digit) => SEGMENTS[digit] ?? "-------") },
      board: parseBoardText(`
        in n2@n9 n3@s9 n1@e4 n0@e6
        out a@e10 b@w2 c@n10 e@e8 d@s13 f@s4 g@s3
        . . . . 1 . 1 f>──+─┼─────N<1
        . ┌─────nv1 ┌─┴───┴─+───┐ ├─fv
        ┬─+─┬─N<┤ Nv┤ 1 . ┌─F^1 N>+─┤
        │ │ n^+─+─+─┴─fv. │ 1 . . │ │
        │ │ 1 ├─nv└─┐ │ ┌─┤ Fv┬───┴─+─
        f^+─┐ │ ├─N<+─┼─+─F>┼─+─┐ ┌─nv
        │ │ ├─┴─+─┴─+─+─┼─┬─+─+─+─┴─+─
        │ ├─+───+─┬─+─nv│ └─N^│ │ 1 │
        ├─+─N>┐ │ ├─+─+─+───+─┤ │ Fv┴─
        f^┘ ┌─┼─+─f<┴─+─+───┤ │ │ │ .
        1 . │ f^+─────+─+─┐ Fv┘ └─+─┬─
        1 f>┤ 1 │ . ┌─┼─F>+─┴─────┤ │
        . └─+───+───┘ Fv1 ├─┬───┬─+─F^
        . . └─┐ ├─────┴───+─f<1 F>┤ 1
      `),
    },
    {
      name: "SHIFT REGISTER",
      task: {
        en:
          "All start at 0. When `clk` rises, `q0` takes `d`, and `q1`, `q2` and `q3` each take what the one before held.",
        ja:
          "最初はすべて 0 です。`clk` が立ち上がると、`q0` は `d` を、`q1`、`q2`、`q3` は 1 つ前の値を受け取ります。",
      },
      inputs: pins("d clk"),
      outputs: pins("q0 q1 q2 q3"),
      maxSide: 64,
      behaviour: {
        sequences: [shifting(EVERY_RUN, false), shifting(EVERY_RUN, true), shifting("11110", true)],
      },
      board: parseBoardText(`
        in clk@e4 d@n4
        out q0@n1 q1@w6 q2@n5 q3@e0
        . ├─┬─F<┘ ├─f>┬─┬─
        . │ Nv┴─┬─+─┴─+─N^
        . ├─┘ . │ ├─┐ └─┘
        ┌─fv. . ├─+─+─F<┐
        │ ├─n>┐ ├─N^│ ├─+─
        └─+─┴─+─┤ ├─┘ └─N^
        ──┴───┴─F>┘ . . 1
      `),
    },
  ],
};
