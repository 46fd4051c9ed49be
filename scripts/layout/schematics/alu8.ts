// Nothing is swapped: y - x is NOT x + y + 1. So one adder takes m and n, which are x and y, each kept,
// inverted, 0 or all ones. The record splits every bus twice, once for each half of its lanes.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in x:8 y:8 u op1 op0 zx sw; out out:8

  // Decoding, found by a search. m is x1 where x has a 1 and x0 elsewhere, and n likewise.
  andOr = u unless op1; swap = sw unless andOr; keepX = 1 unless zx
  minus = op1 unless op0; minus = op1 unless u
  odd = op0 unless minus; odd = minus unless op0; c0 = 1 if odd; force = c0 if u
  plainX = keepX unless andOr; x1 = plainX unless c0; x1 = keepX unless y1; x1 = x0 if zx
  x0 = minus if swap; x0 = andOr unless c0
  y1 = 1 if swap; y1 = 1 unless odd; y0 = force if andOr; y0 = minus unless swap

  ${each(0, 7, (k) => `m${k} = x1 if x.${k}; m${k} = x0 unless x.${k}`)}
  ${each(0, 7, (k) => `n${k} = y1 if y.${k}; n${k} = y0 unless y.${k}`)}

  // For AND and OR, half of the XOR is cut off. With every carry forced to 1, the result is NOT p.
  ${each(0, 7, (k) => `h${k} = m${k} unless andOr; p${k} = h${k} unless n${k}; p${k} = n${k} unless m${k}`)}
  ${each(0, 7, (k) => `out.${k} = p${k} unless c${k}; out.${k} = c${k} unless p${k}`)}
  ${each(0, 6, (k) => `c${k + 1} = c${k} if p${k}; c${k + 1} = h${k} unless p${k}; c${k + 1} = force`)}
`;
