import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Bring the word to the wires, not wires to every word. All 32 bits stand in one ring, which turns by a word at a time until the addressed word is at the front. Only that place is read or written, so the other bits are two relays each, with no wire to a split.",
  captions: [
    "Word 0 is at the front. Now we ask for word 2, where 170 was stored.",
    "`wrong` rises: the address isn’t `p1` `p0`, that of the front word.",
    "`turn` starts the ring, which moves one bit a round.",
    "`turn` has ended after eight rounds, and `step` moves `p1` `p0` on.",
    "The address matches, so the ring stays, with 170 at the front.",
  ],
} satisfies Golf;
