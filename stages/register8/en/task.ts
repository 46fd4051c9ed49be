import type { Task } from "../../text.ts";

export default {
  task:
    "When `clk` rises and `st` is 1, `q` takes the byte `d`. At all other times it holds. It starts at 0.",
  why: "Your CPU keeps the numbers that it is working on in two of these, A and D.",
} satisfies Task;
