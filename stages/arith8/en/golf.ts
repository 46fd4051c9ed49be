import type { Golf } from "../../golf.ts";

export default {
  idea:
    "One adder does all four. Two relays a bit turn `y` into itself, 0, its inverse or all ones, and the carry into bit 0 does the rest.",
  captions: [
    "5 + 3 is 8. Now it will subtract.",
    "`c0` rises, to add one more.",
    "`n0` to `n7` are now the inverse of `y`.",
    "5 + NOT 3 + 1 comes to 2.",
  ],
} satisfies Golf;
