import type { Task } from "../../text.ts";

export default {
  task:
    "`s` sets `q` to 1 and `r` clears it to 0. While both are 0, `q` stays as it was. It starts at 0, and `s` and `r` are never 1 together.",
  why:
    "Your first memory. Here a bit is kept by a relay that feeds itself, holding its own contact closed. The textbook pair of NAND or NOR gates can't start: both halves flip together for ever.",
} satisfies Task;
