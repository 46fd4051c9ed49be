import type { Task } from "../../text.ts";

export default {
  task:
    "When `clk` rises and `st` is 1, `q` takes the value of `d`. At all other times it holds, even if `st` changes while `clk` is 1. It starts at 0.",
  why: "The clock never stops, but most instructions leave most registers alone.",
} satisfies Task;
