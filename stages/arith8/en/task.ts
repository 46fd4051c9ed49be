import type { Task } from "../../text.ts";

export default {
  task: "Calculate as `op1` `op0` say.\n00: x + y\n01: x + 1\n10: x − y\n11: x − 1",
  why: "This is the other half of the ALU: four sums from a single adder.",
} satisfies Task;
