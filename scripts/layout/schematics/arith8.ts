// One adder takes x and n, which is y, 0, NOT y or all ones. The record splits every bus twice, once for each
// half of its lanes.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in x:8 y:8 op1 op0; out out:8
  c0 = op1 unless op0; c0 = op0 unless op1; same = 1 unless c0
  ${each(0, 7, (k) => `n${k} = same if y.${k}; n${k} = op1 unless y.${k}`)}
  ${each(0, 7, (k) => `p${k} = x.${k} unless n${k}; p${k} = n${k} unless x.${k}`)}
  ${each(0, 7, (k) => `out.${k} = p${k} unless c${k}; out.${k} = c${k} unless p${k}`)}
  ${each(0, 6, (k) => `c${k + 1} = c${k} if p${k}; c${k + 1} = x.${k} unless p${k}`)}
`;
