import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Branch on the high bits like a tree, each relay passing on what the last one let through. An output can then be whatever the others leave: `wa` is any instruction that neither writes D nor has both high bits set.",
  captions: [
    "`i` loads a constant into A. Now it will become a halt.",
    "`i76` says that both high bits are set.",
    "Bits 5 and 4 steer that on to `halt`, and the other outputs are 0.",
  ],
} satisfies Golf;
