import { holds } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";

export default defineStage({
  id: "cond8",
  name: "CONDITION",
  inputs: "x:8 lt eq gt",
  outputs: "out",
  startSize: [22, 14],
  behaviour: {
    kind: "memoryless",
    outputs: ({ x, lt, eq, gt }) => ({ out: holds(lt << 2 | eq << 1 | gt, x) ? 1 : 0 }),
    examples: [{ x: -3, lt: 1 }, { x: 0, lt: 1 }, { x: 0, eq: 1 }, { x: 5, eq: 1 }, { x: 5, gt: 1 }, {
      x: -3,
      eq: 1,
      gt: 1,
    }],
  },
  task: {
    en:
      "Pass one of three inputs to `out`: `lt` when `x` is negative, `eq` when it is 0, and `gt` when it is positive.",
    ja: "`x` が負なら `lt` を、0 なら `eq` を、正なら `gt` を `out` に出しましょう。",
  },
  why: {
    en: "This decides whether a jump is taken. It is the “if” of every program.",
    ja: "ジャンプするかどうかを決める回路です。プログラムの「もし〜なら」は、すべてここを通ります。",
  },
});
