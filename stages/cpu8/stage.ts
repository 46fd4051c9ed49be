import { execute, isStore, type Registers } from "../../lib/computer/interpreter.ts";
import { exercises, SCRIPTS } from "./runs.ts";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import { defineStage } from "../define.ts";

const pack = ({ a, d, pc }: Registers): number => a | d << 8 | pc << 16;
const unpack = (stored: number): Registers => ({ a: stored & 0xff, d: stored >> 8 & 0xff, pc: stored >> 16 });

export default defineStage({
  id: "cpu8",
  name: "CPU",
  inputs: "i:8 m:8 clk",
  outputs: "pc:8 addr:8 w data:8",
  startSize: [150, 130],
  maxSide: MAX_SIDE.any,
  instructionPin: "i",
  behaviour: {
    kind: "clocked",
    next: (stored, { i, m }) => pack(execute(unpack(stored), i, m)),
    outputs: (stored, { i }) => {
      const { a, d, pc } = unpack(stored);
      return { pc, addr: a, w: +isStore(i), data: isStore(i) ? d : undefined };
    },
    scripts: SCRIPTS,
    longRun: {
      exercises: (random) => exercises(random).map((exercise) => (stored) => exercise(unpack(stored))),
      // D shows only while the instruction is a store.
      peek: (random) => ({ i: 0xe0 | random.below(16) }),
    },
  },
  task: {
    en:
      "Keep three registers, A, D and PC, all 0 at the start. When `clk` rises, carry out the instruction `i` and add 1 to PC, unless it jumps or halts. `m` is M, the byte of memory at A. Show PC on `pc` and A on `addr`. While `i` is a store, `w` is 1 and `data` is D.",
    ja:
      "A、D、PC の 3 つのレジスタを持つ CPU を作りましょう（最初はすべて 0）。`clk` が上がったら命令 `i` を実行し、ジャンプと停止以外では PC を 1 進めます。`m` はアドレス A のメモリの値（M）です。`pc` には PC を、`addr` には A を出します。`i` がストア命令の間は `w` を 1 にして、`data` に D を出します。",
  },
  why: {
    en: "Everything that you have built comes together here. Its area is your overall score.",
    ja: "これまで作ってきたものが、すべてここに集まります。この面積が総合スコアです。",
  },
});
