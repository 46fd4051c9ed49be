import type { Task } from "../../text.ts";

export default {
  task:
    "Keep four bytes. `out` always shows the one at address `a1` `a0`. When `clk` rises and `st` is 1, write `in` there. All start at 0.",
  why: "Memory is registers with addresses. Your CPU will be given 256 bytes that work just like these four.",
} satisfies Task;
