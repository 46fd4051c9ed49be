import type { Task } from "../../text.ts";

export default {
  task: "While `s` is 0, `x` is `a` and `y` is `b`. While `s` is 1, they change places.",
  why:
    "The ALU swaps its two numbers this way. Relays that are never closed together can share a wire, even when they pass 0s.",
} satisfies Task;
