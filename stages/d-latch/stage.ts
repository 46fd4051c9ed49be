import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "d-latch",
  name: "D LATCH",
  inputs: "d st",
  outputs: "q",
  startSize: [7, 6],
  figures,
  ideas: ["delay"],
  behaviour: {
    kind: "latch",
    next: (q, { d, st }) => st ? d : q,
    outputs: (q) => ({ q }),
    scripts: [[{}, { d: 1 }, { st: 1 }, { st: 0 }, { d: 0 }, { st: 1 }, { d: 1 }, { d: 0 }, { st: 0 }, {
      d: 1,
    }]],
  },
});
