import { defineStage, EVERY_BYTE, tick } from "../define.ts";
import figures from "./figures.ts";
import formulas from "./formulas.ts";

export default defineStage({
  id: "counter8",
  name: "COUNTER 8",
  inputs: "in:8 st clk",
  outputs: "out:8",
  startSize: [76, 64],
  figures,
  behaviour: {
    kind: "clocked",
    formulas,
    next: (count, { in: value, st }) => st ? value : count + 1 & 0xff,
    outputs: (out) => ({ out }),
    scripts: [[{}, ...tick(), ...tick(), ...tick({ in: 254, st: 1 }), ...tick({ st: 0 }), { clk: 1 }, {
      st: 1,
    }, { clk: 0 }]],
    longRun: {
      exercises: (random) => [
        () => [...EVERY_BYTE, ...EVERY_BYTE].map(() => ({ st: 0 })),
        // Every value is loaded, counted up from and loaded over, with many others on the input.
        ...EVERY_BYTE.map((from) => () =>
          random.shuffle([...EVERY_BYTE]).slice(0, 64).flatMap((
            other,
          ) => [{ in: from, st: 1 }, { in: other, st: 0 }, { in: other, st: 1 }])
        ),
      ],
    },
  },
});
