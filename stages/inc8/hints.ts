import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "Add 1 to 0111 on paper. How many bits do you ever have to add in one column?",
    ja: "0111 に 1 を足す筆算をしてみましょう。1 つの桁で足すビットは、多くていくつでしょう？",
  },
  plan: {
    en:
      "Give each lane a HALF ADDER. The one for lane 0 adds a constant 1, and each of the others adds the carry from the lane before. The eight sums make `out`, and the last carry is dropped.",
    ja:
      "各レーンに HALF ADDER を 1 つずつ置きます。レーン 0 では定数 1 を、ほかのレーンでは 1 つ下の桁からの繰り上がりを足します。8 つの和をまとめて `out` にし、最後の繰り上がりは捨てます。",
  },
  caption: {
    en:
      "The first two bits are drawn, and the rest are alike. On a 17×40 board, stack the eight with no gaps and pass the carries down one column on their right. A bus split halfway down each side needs only four columns to spread its lanes.",
    ja:
      "図は最初の 2 ビット分で、残りも同じです。17×40 の盤面に 8 個をすき間なく縦に積み、繰り上がりは右隣の 1 列で下へ渡します。スプリッターを左右の中ほどに置けば、レーンはそれぞれ 4 列で広げられます。",
  },
} satisfies Hints;
