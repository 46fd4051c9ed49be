import type { ChecklistText } from "../../checklist-text.ts";

export default {
  and: {
    title: "x AND y",
    goal: "With `op1` `op0` at 00, a lane of `out` is 1 where both `x` and `y` are.",
    nudge: "Split the buses, and solve one lane. The other seven are copies of it.",
    plan:
      "In each lane, pass a 1 through two default-off relays in a row, with `x` on one coil and `y` on the other. Feed all the lanes from one wire, as you will switch it later.",
  },
  or: {
    title: "x OR y",
    goal: "With `op1` `op0` at 01, a lane is 1 where either is.",
    nudge: "AND already covers the case of two 1s. Which cases does OR add?",
    plan:
      "Give each lane two more paths to `out`: one that is closed when only `x` is 1, and one when only `y` is. Feed both from `op0`.",
  },
  xor: {
    title: "x XOR y",
    goal: "With `op1` `op0` at 10, a lane is 1 where just one of them is.",
    nudge: "The lanes have all the paths that this needs. Change only what feeds them.",
    plan:
      "Feed the path for two 1s from NOT `op1`, in place of the constant. Feed the other two from `op1` XOR `op0`, in place of `op0`.",
  },
  not: {
    title: "NOT x",
    goal: "With `op1` `op0` at 11, a lane is 1 where `x` is 0.",
    nudge: "At 11, nothing feeds the three paths. A fourth needs only one relay.",
    plan: "In each lane, pass `op1` AND `op0` to `out` through a default-on relay with `x` on its coil.",
  },
} satisfies ChecklistText;
