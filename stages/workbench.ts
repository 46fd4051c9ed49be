import { MAX_SIDE } from "../lib/game/limits.ts";
import type { GameStage } from "./define.ts";

/** Somewhere to build: a stage, or the workbench, which has no tests. */
export type Desk = Omit<GameStage, "behaviour" | "par" | "record">;

export const WORKBENCH: Desk = {
  id: "workbench",
  name: "WORKBENCH",
  inputs: [],
  outputs: [],
  maxSide: MAX_SIDE.any,
  startSize: { width: 8, height: 6 },
  task: {
    en: "A free board with no tests. Add your own pins, build anything, and register it as a part.",
    ja: "テストのない自由なボードです。好きなピンを追加して回路を作り、部品として登録できます。",
  },
  why: {
    en:
      "It suits pieces that no stage asks for, such as one bit of an ALU. They cost their area like any other part.",
    ja:
      "ALU の 1 ビット分など、ステージにはない部品づくりに便利です。面積は、ほかの部品と同じように数えます。",
  },
};
