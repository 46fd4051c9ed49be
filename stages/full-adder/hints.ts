import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "A HALF ADDER adds two bits. How would you add three numbers if you could only add two at a time?",
    ja:
      "HALF ADDER で足せるのは 2 ビットまでです。一度に 2 つしか足せないとしたら、3 つの数をどう足しますか？",
  },
  plan: {
    en:
      "Add `a` and `b` with one HALF ADDER, then add `ci` to their sum with another. A carry from either one is `co`. If the carries give only 1 or Z, you can tie them together and need no OR.",
    ja:
      "1 つ目の HALF ADDER で `a` と `b` を足し、2 つ目でその和に `ci` を足します。どちらかで繰り上がれば `co` は 1 です。繰り上がりの出力が 1 か Z だけなら、OR を使わずに直接つなげます。",
  },
  caption: {
    en:
      "On a 14×6 board, put the two side by side, the second a row higher, with a free column after each. Bring `ci` in at the top right and take `co` out straight below it, so that your adders will stack.",
    ja:
      "14×6 の盤面に 2 つを横に並べ、2 つ目を 1 行上にずらし、それぞれの右を 1 列空けます。`ci` を右上から入れて `co` をその真下に出しておくと、あとで縦に積めます。",
  },
} satisfies Hints;
