import type { Golf } from "../../golf.ts";

export default {
  idea:
    "`clk` が上がる瞬間に 1 ラウンドのパルスを作り、ラッチを 1 つだけ開きます。パルスを定数ではなく `st` から作れば、`st` が 0 の間はパルスが出ないので、セレクターもいりません。",
  captions: [
    "`st` が 1、`clk` が 0 なので、`armed` は 1 です。これから `clk` を 1 にします。",
    "`clk` が 1 になりましたが、`armed` にはまだ伝わっていません。",
    "`armed` は 0 になりましたが、その最後の 1 が `write` に抜けました。",
    "`q` が `d` を取り込みました。`write` はもう 0 に戻っています。",
  ],
} satisfies Golf;
