import type { Golf } from "../../golf.ts";

export default {
  idea:
    "定数はいりません。覚えておく 1 は、`s` からもらえます。1 個のリレーでそれを取り込み、もう 1 個で、`r` に開かれるまで `q` を自分自身に戻します。",
  captions: [
    "`s` はもう 0 ですが、その 1 がループを回り続けています。これから `r` を 1 にします。",
    "`r` がループを開き、1 が消えました。",
  ],
} satisfies Golf;
