import type { Task } from "../../text.ts";

export default {
  task:
    "バイト `a`、`b` と 1 ビットの `ci` を足しましょう。和の下位 8 ビットを `s` に、繰り上がりを `co` に出します。",
  why: "引き算も、数え上げも、大小の比較も、正体はすべて足し算です。",
} satisfies Task;
