// `armed` outlasts the rise of the clock by one round, which opens the latches for that long.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in d:8 st clk; out q:8
  armed = st unless clk; write = armed if clk
  ${each(0, 7, (k) => `q.${k} = d.${k} if write; q.${k} = q.${k} unless write`)}
`;
