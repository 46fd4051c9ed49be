import type { Golf } from "../../golf.ts";

export default {
  idea:
    "A chain of relays tests only the low seven bits for zero, and chooses `eq` or `gt`. Then the sign bit overrules that with `lt`. Each choice is two relays that pass the inputs themselves.",
  captions: [
    "`x` is 0, so `eq` is chosen. Now `x` will become 64.",
    "Bit 6 breaks the chain at `z6`.",
    "The gap reaches `z0`: the low bits are not zero.",
    "`gt` is chosen instead, and it is 0.",
  ],
} satisfies Golf;
