import type { Task } from "../../text.ts";

export default {
  task:
    "`out` flips at every third rise of `clk`: it becomes 1 at the third, 0 at the sixth, and so on. It starts at 0.",
  why: "Bits that chase each other round a ring can count out the steps of a job with no adder.",
} satisfies Task;
