import type { Golf } from "../../golf.ts";

export default {
  idea:
    "`s` と `in` の AND である `b` を、リレー 1 個で作ります。`a` は「`b` に取られなかった `in`」です。出力でコイルを動かせば、`s` の配線は 1 本で済みます。",
  captions: [
    "`in` は `a` に出ています。これから `s` を 1 にします。",
    "`b` が 1 になりました。このラウンドだけ、出力は両方とも 1 です。",
    "`b` がもう 1 個のリレーを開き、`a` が 0 になりました。",
  ],
} satisfies Golf;
