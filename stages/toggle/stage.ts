import { defineStage, tick } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "toggle",
  name: "TOGGLE",
  inputs: "clk",
  outputs: "q",
  startSize: [8, 6],
  figures,
  behaviour: {
    kind: "clocked",
    next: (q) => 1 - q,
    outputs: (q) => ({ q }),
    scripts: [[{}, ...tick(), ...tick(), ...tick()]],
  },
});
