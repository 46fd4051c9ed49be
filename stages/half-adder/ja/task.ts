import type { Task } from "../../text.ts";

export default {
  task: "1 ビットの `a` と `b` を足しましょう。和の下の桁を `s` に、繰り上がりを `c` に出します。",
  why: "ここから論理が計算に変わります。2 進数では 1 + 1 = 10 です。",
} satisfies Task;
