import type { Golf } from "../../golf.ts";

export default {
  idea: "通常オンのリレーが、`a` に開かれるまで定数の 1 を通します。必要なのはそれだけです。",
  captions: [
    "`a` は 0 なので、1 が `out` まで届いています。",
    "`a` が 1 になりました。リレーが応えるまで 1 ラウンドかかります。",
    "接点が開きました。`out` には信号がなく、0 とみなされます。",
  ],
} satisfies Golf;
