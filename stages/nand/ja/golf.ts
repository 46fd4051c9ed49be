import type { Golf } from "../../golf.ts";

export default {
  idea:
    "リレーの入力は定数でなくてもかまいません。`a` を入力に、`b` をコイルにつなげば、1 個で AND になります。その出力で 2 個目のリレーを開きます。",
  captions: [
    "1 なのは `a` だけなので、`out` は 1 です。これから `b` を 1 にします。",
    "`b` がリレーを閉じ、`a` が `both` に届きました。",
    "`both` がもう 1 個のリレーを開き、`out` が 0 になりました。",
  ],
} satisfies Golf;
