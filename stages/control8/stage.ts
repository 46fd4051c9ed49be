import { decode } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";

export default defineStage({
  id: "control8",
  name: "CONTROL UNIT",
  inputs: "i:8",
  outputs: "ldi wa wd w jmp halt",
  startSize: [18, 14],
  instructionPin: "i",
  behaviour: {
    kind: "memoryless",
    outputs: ({ i }) => {
      const instruction = decode(i);
      const { kind } = instruction;
      const into = kind === "constant" ? "A" : kind === "compute" && instruction.into;
      return {
        ldi: +(kind === "constant"),
        wa: +(into === "A"),
        wd: +(into === "D"),
        w: +(kind === "store"),
        jmp: +(kind === "jump"),
        halt: +(kind === "halt"),
      };
    },
    examples: [{ i: 42 }, { i: 0b1000_0000 }, { i: 0b1010_0111 }, { i: 0b1100_1000 }, { i: 0b1110_0000 }, {
      i: 0b1111_0000,
    }],
  },
  task: {
    en:
      "Tell what kind of instruction `i` is. From bit 7 down, with · for any bit:\n0·······: `ldi` and `wa`\n10·····0: `wa`\n10·····1: `wd`\n110·····: `jmp`\n1110····: `w`\n1111····: `halt`",
    ja:
      "命令 `i` の種類を見分けて、対応する出力を 1 にしましょう。左がビット 7 で、· はどちらでもかまいません。\n0·······: `ldi` と `wa`\n10·····0: `wa`\n10·····1: `wd`\n110·····: `jmp`\n1110····: `w`\n1111····: `halt`",
  },
  why: {
    en: "This turns a byte of program into the signals that steer everything else.",
    ja: "プログラムの 1 バイトを、CPU の各部を動かす信号に変える司令塔です。",
  },
});
