import type { Golf } from "../../golf.ts";

export default {
  idea: "リレーは、入力に来たものをそのまま通します。`b` が 1 の間 `a` そのものを通せば、定数はいりません。",
  captions: [
    "`a` は 1 ですが、開いた接点で止まっています。これから `b` を 1 にします。",
    "`b` が接点を閉じ、`a` がそのまま出てきました。",
  ],
} satisfies Golf;
