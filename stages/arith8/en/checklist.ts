import type { ChecklistText } from "../../checklist-text.ts";

export default {
  adds: {
    title: "x + y",
    goal: "With `op1` `op0` at 00, `out` is `x` + `y`.",
    nudge: "One of your parts already does this.",
    plan:
      "Wire `x` and `y` to an ADD 8, and its `s` to `out`. Leave room on the way from `y`: all the rest goes there.",
  },
  increments: {
    title: "x + 1",
    goal: "With `op1` `op0` at 01, `out` is `x` + 1.",
    nudge: "The same adder will do, if it is given something other than `y`.",
    plan:
      "The byte 1 is a bus split with a constant 1 on lane 0 alone. A SELECTOR 8 with `op0` on `s` gives the adder either `y` (`a`) or that byte (`b`).",
  },
  subtracts: {
    title: "x − y, x − 1",
    goal: "With `op1` at 1, the same byte is taken from `x` instead.",
    nudge:
      "To subtract a byte, flip all its bits, add that, and add 1 more. Where can an adder take the extra 1?",
    plan:
      "Flip each lane of the chosen byte with a NOT. A second SELECTOR 8, with `op1` on `s`, gives the adder the byte as it is (`a`) or flipped (`b`). Wire `op1` to `ci` too. In the diagram, `v` is the chosen byte.",
  },
} satisfies ChecklistText;
