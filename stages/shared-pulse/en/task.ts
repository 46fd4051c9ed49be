import type { Task } from "../../text.ts";

export default {
  task:
    "When `clk` rises, `q0`, `q1` and `q2` take `d0`, `d1` and `d2`. At all other times they hold. All start at 0.",
  why: "A register pays for its pulse once. After that, a bit costs only two relays.",
} satisfies Task;
