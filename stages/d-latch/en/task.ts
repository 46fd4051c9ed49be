import type { Task } from "../../text.ts";

export default {
  task: "While `st` is 1, `q` follows `d`. While `st` is 0, `q` keeps its last value. It starts at 0.",
  why: "One wire says what to remember, and the other says when.",
} satisfies Task;
