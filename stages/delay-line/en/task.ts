import type { Task } from "../../text.ts";

export default {
  task:
    "When `clk` rises, `d` moves into `q0`, `q0` into `q1`, and `q1` into `q2`. If `two` is 1, that happens twice. All start at 0.",
  why:
    "A row of relays is a timer. A pulse that lasts several rounds makes one small circuit work several times in a tick.",
} satisfies Task;
