import type { Hints } from "../../text.ts";

export default {
  nudge:
    "カウンターは、クロックのたびに必ず書き込むレジスタです。次に書き込む値の候補は 2 つあります。何と何でしょう？",
  plan:
    "REGISTER 8 の出力を `out` につなぎ、レジスタの `st` は 1 に固定します。入力には SELECTOR 8 を置き、ステージの `st` が 1 なら `in` を、0 なら `out` を INCREMENT 8 に通した値を選ばせます。",
  caption:
    "62×50 のボードに、左から INCREMENT 8、SELECTOR 8、REGISTER 8 を、バスの高さをそろえて並べます。`out` は最下段を通して左へ戻します。",
} satisfies Hints;
