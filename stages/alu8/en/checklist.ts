import type { ChecklistText } from "../../checklist-text.ts";

export default {
  arithmetic: {
    title: "Does arithmetic",
    goal: "With `u`, `zx` and `sw` at 0, `out` is the sum or difference that `op1` `op0` choose.",
    nudge: "One of your parts already does all four.",
    plan:
      "Wire `x`, `y`, `op1` and `op0` to an ARITHMETIC UNIT, and its result to `out`. Leave room before and after it for selectors.",
  },
  logic: {
    title: "Does logic",
    goal: "With `u` at 1, `out` is AND, OR, XOR or NOT instead.",
    nudge: "Both units can work all the time. How do you let only one answer out?",
    plan:
      "Give a LOGIC UNIT the same four inputs. A SELECTOR 8 with `u` on `s` picks the arithmetic result (`a`) or the logic result (`b`) for `out`.",
  },
  zeroes: {
    title: "Zeroes x",
    goal: "With `zx` at 1, both units get 0 in place of `x`.",
    nudge: "This is a choice between `x` and 0. What does an input read when nothing is on it?",
    plan:
      "Pass `x` through a SELECTOR 8 on its way to both units: `x` on `a`, nothing on `b`, and `zx` on `s`.",
  },
  swaps: {
    title: "Swaps x and y",
    goal: "With `sw` at 1, the two bytes change places, after the zeroing.",
    nudge: "Each of the units' two inputs now has two sources. How many selectors is that?",
    plan:
      "Add two SELECTOR 8s with `sw` on `s`. The one for the units' `x` has the zeroed `x` on `a` and `y` on `b`. The one for their `y` has them the other way round. In the diagram, `zeroed` comes from the selector that `zx` steers.",
  },
} satisfies ChecklistText;
