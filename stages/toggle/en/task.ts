import type { Task } from "../../text.ts";

export default {
  task: "Each time `clk` rises, `q` flips. It starts at 0.",
  why:
    "A latch that is open for just one round can't see its own new value, so one latch does the work of two.",
} satisfies Task;
