import { execute, isStore, type Registers } from "../../lib/computer/interpreter.ts";
import { anyStore, exercises, SCRIPTS } from "./runs.ts";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import { defineStage } from "../define.ts";
import figures from "./figures.ts";
import formulas from "./formulas.ts";

const pack = ({ a, d, pc }: Registers): number => a | d << 8 | pc << 16;
const unpack = (stored: number): Registers => ({ a: stored & 0xff, d: stored >> 8 & 0xff, pc: stored >> 16 });

export default defineStage({
  id: "cpu8",
  name: "CPU",
  inputs: "i:8 m:8 clk",
  outputs: "pc:8 addr:8 w data:8",
  startSize: [150, 130],
  figures,
  loadChecklist: async () => (await import("./checklist.ts")).default,
  maxSide: MAX_SIDE.any,
  instructionPin: "i",
  behaviour: {
    kind: "clocked",
    formulas,
    next: (stored, { i, m }) => pack(execute(unpack(stored), i, m)),
    outputs: (stored, { i }) => {
      const { a, d, pc } = unpack(stored);
      return { pc, addr: a, w: +isStore(i), data: isStore(i) ? d : undefined };
    },
    scripts: SCRIPTS,
    longRun: {
      exercises: (random) => exercises(random).map((exercise) => (stored) => exercise(unpack(stored))),
      // D shows only while the instruction is a store.
      peek: (random) => ({ i: anyStore(random) }),
    },
  },
});
