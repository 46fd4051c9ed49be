import type { Hints } from "../../text.ts";

export default {
  nudge:
    "HALF ADDER が足せるのは、1 ビットの数 2 つです。一度に 2 つしか足せないとしたら、3 つの数をどう足しますか？",
  plan:
    "1 つ目の HALF ADDER で `a` と `b` を足し、2 つ目でその和に `ci` を足します。どちらかで繰り上がれば `co` は 1 です。繰り上がりの出力が 1 か Z だけなら、OR を使わずに直接つなげます。",
  caption:
    "14×6 のボードに 2 つを横に並べ、2 つ目を 1 行上にずらし、それぞれの右を 1 列空けます。`ci` を右上から入れて `co` をその真下に出しておくと、あとで縦に積めます。",
} satisfies Hints;
