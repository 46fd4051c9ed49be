import type { Task } from "../../text.ts";

export default {
  task: "`st` が 1 の間は `d` をそのまま `q` に出し、`st` が 0 の間は直前の値を保ちましょう。最初は 0 です。",
  why: "「何を」覚えるかと「いつ」覚えるかを、別々の線で指示できるようになります。",
} satisfies Task;
