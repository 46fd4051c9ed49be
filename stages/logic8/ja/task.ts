import type { Task } from "../../text.ts";

export default {
  task:
    "`op1` `op0` に応じて、`x` と `y` をビットごとに演算しましょう。\n00: x AND y\n01: x OR y\n10: x XOR y\n11: NOT x",
  why: "プログラムがビットを調べたり、立てたり、反転したりするための回路です。ALU の半分にあたります。",
} satisfies Task;
