import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Three relays make a bit: two for an XOR with the carry, and one to pass the carry on. Bit 0 is only inverted, and is itself the first carry.",
  captions: [
    "126 + 1 has no carry. Now `a` will become 127.",
    "Bits 0 and 1 are both 1, so `c2` rises.",
    "Each 1 passes the carry on. It has reached `c5`.",
    "The first 0 stops it, and `out` is 128.",
  ],
} satisfies Golf;
