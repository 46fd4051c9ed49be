import { defineStage, tick } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "ring",
  name: "RING",
  inputs: "clk",
  outputs: "out",
  startSize: [10, 8],
  figures,
  behaviour: {
    kind: "clocked",
    next: (count) => (count + 1) % 6,
    outputs: (count) => ({ out: count < 3 ? 0 : 1 }),
    scripts: [[{}, ...Array.from({ length: 7 }, () => tick()).flat()]],
  },
});
