import type { Golf } from "../../golf.ts";

export default {
  idea:
    "データそのものをリレーに通します。片方は `s` が 1 の間 `b` を、もう片方は 0 の間 `a` を通します。閉じるのはいつも片方だけなので、出力は直接つなげます。",
  captions: [
    "`s` は 0 なので、`out` は `a` と同じです。これから `s` を 1 にします。",
    "2 つの接点が同じラウンドに動き、`out` は `b` と同じになりました。",
  ],
} satisfies Golf;
