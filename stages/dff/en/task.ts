import type { Task } from "../../text.ts";

export default {
  task:
    "At the moment that `clk` rises from 0 to 1, `q` takes the value of `d`. At all other times it holds. It starts at 0.",
  why:
    "A CPU works out its next values from its present ones. Changing only on the clock's edge keeps the two apart.",
} satisfies Task;
