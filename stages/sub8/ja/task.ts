import type { Task } from "../../text.ts";

export default {
  task:
    "`a` − `b` を `out` に出しましょう。結果は 8 ビットで一周するので、0 − 1 は 255（符号付きで読めば −1）です。",
  why: "2 の補数を使えば、加算器で引き算もできます。回路がまるごと 1 つ要らなくなるのです。",
} satisfies Task;
