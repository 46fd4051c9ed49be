import type { Task } from "../../text.ts";

export default {
  task: "Make `out` 1 when `a` and `b` differ.",
  why: "XOR is addition with the carry left out, so it is the heart of every adder.",
} satisfies Task;
