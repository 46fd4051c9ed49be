import type { Task } from "../../text.ts";

export default {
  task:
    "Tell what kind of instruction `i` is. From bit 7 down, with · for any bit:\n0·······: `ldi` and `wa`\n10·····0: `wa`\n10·····1: `wd`\n110·····: `jmp`\n1110····: `w`\n1111····: `halt`",
  why: "This turns a byte of program into the signals that steer everything else.",
} satisfies Task;
