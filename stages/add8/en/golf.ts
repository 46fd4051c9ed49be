import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Six loose relays make a bit: two XORs of two relays each, and a selector for the carry. Where `a` and `b` differ, the carry passes on. Where they agree, either of them is the next carry.",
  captions: [
    "255 + 0. The inputs differ in every bit, so `p0` to `p7` are 1. Now `ci` will rise.",
    "Bit 0 passes the carry on, as `c1`.",
    "It has reached `c4`, and clears each bit of the sum on its way.",
    "It leaves as `co`, and `s` is 0.",
  ],
} satisfies Golf;
