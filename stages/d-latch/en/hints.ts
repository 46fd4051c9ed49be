import type { Hints } from "../../text.ts";

export default {
  nudge: "`q` is either `d` or whatever it was before. Which circuit chooses between two things?",
  plan:
    "Here is one way, with four relays. Build a selector from them, with `q` as one of its own inputs. One path from a constant 1 conducts when `st` and `d` are 1, and the other when `st` is 0 and `q` is 1. The order matters: on both paths, put the relay that `st` works first, next to the constant.",
  caption:
    "On a 4×3 board, the top row stores and the bottom row holds. In the middle row, `st` comes from the left to the first two coils, and `q` goes back from the right to its own.",
} satisfies Hints;
