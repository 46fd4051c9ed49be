import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "logic-slices",
  name: "LOGIC SLICES",
  inputs: "x0 x1 x2 if0 if1",
  outputs: "y0 y1 y2",
  startSize: [11, 7],
  figures,
  behaviour: {
    kind: "memoryless",
    outputs: ({ x0, x1, x2, if0, if1 }) => ({ y0: x0 ? if1 : if0, y1: x1 ? if1 : if0, y2: x2 ? if1 : if0 }),
  },
});
