import type { Task } from "../../text.ts";

export default {
  task:
    "まず `zx` が 1 なら `x` を 0 にし、次に `sw` が 1 なら `x` と `y` を入れ替えます。そのうえで、`u` `op1` `op0` に応じた結果を出しましょう。\n000: x + y\n001: x + 1\n010: x − y\n011: x − 1\n100: x AND y\n101: x OR y\n110: x XOR y\n111: NOT x",
  why: "これから作る CPU の計算は、すべてここで行われます。",
} satisfies Task;
