import { holds } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "cond8",
  name: "CONDITION",
  inputs: "x:8 lt eq gt",
  outputs: "out",
  startSize: [22, 14],
  figures,
  behaviour: {
    kind: "memoryless",
    outputs: ({ x, lt, eq, gt }) => ({ out: holds(lt << 2 | eq << 1 | gt, x) ? 1 : 0 }),
    examples: [{ x: -3, lt: 1 }, { x: 0, lt: 1 }, { x: 0, eq: 1 }, { x: 5, eq: 1 }, { x: 5, gt: 1 }, {
      x: -3,
      eq: 1,
      gt: 1,
    }],
  },
});
