import { decode } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "control8",
  name: "CONTROL UNIT",
  inputs: "i:8",
  outputs: "ldi wa wd w jmp halt",
  startSize: [18, 14],
  figures,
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
});
