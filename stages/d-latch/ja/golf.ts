import type { Golf } from "../../golf.ts";

export default {
  idea:
    "ラッチは、自分の出力を選べるセレクターです。片方のリレーは `st` が 1 の間 `d` を通し、もう片方は 0 の間 `q` を自分自身に戻します。",
  captions: [
    "`d` は 0 ですが、`q` はループで 1 を保っています。これから `st` を 1 にします。",
    "同じラウンドにループが開き、`d` が入ってきました。",
  ],
} satisfies Golf;
