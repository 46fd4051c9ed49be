import type { Golf } from "../../golf.ts";

export default {
  idea:
    "一瞬だけ開くなら、ラッチは 1 つで足ります。リレーは 1 ラウンド遅れて応えるので、`clk` が上がった直後は、その反転もまだ 1 です。2 つの AND を取れば、1 ラウンドのパルスになります。",
  captions: [
    "`clk` が 0 の間、`armed` は 1 です。これから `clk` を 1 にします。",
    "`clk` が 1 になりましたが、`armed` にはまだ伝わっていません。",
    "`armed` は 0 になりましたが、その最後の 1 が `write` に抜けました。",
    "`q` が `d` を取り込みました。`write` はもう 0 に戻っています。",
  ],
} satisfies Golf;
