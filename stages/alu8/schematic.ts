// Nothing is swapped: y - x is NOT x + y + 1. So one adder takes m and n, which are x and y, each kept,
// inverted, 0 or all ones. The record splits every bus twice, once for each half of its lanes.
export default `
  in x:8 y:8 u op1 op0 zx sw; out out:8

  // Decoding, found by a search. m is x1 where x has a 1 and x0 elsewhere, and n likewise.
  andOr = u unless op1; swap = sw unless andOr; keepX = 1 unless zx
  minus = op1 unless op0; minus = op1 unless u
  odd = op0 unless minus; odd = minus unless op0; c0 = 1 if odd; force = c0 if u
  plainX = keepX unless andOr; x1 = plainX unless c0; x1 = keepX unless y1; x1 = x0 if zx
  x0 = minus if swap; x0 = andOr unless c0
  y1 = 1 if swap; y1 = 1 unless odd; y0 = force if andOr; y0 = minus unless swap

  m{0..7} = x1 if x.{0..7}; m{0..7} = x0 unless x.{0..7}
  n{0..7} = y1 if y.{0..7}; n{0..7} = y0 unless y.{0..7}

  // For AND and OR, half of the XOR is cut off. With every carry forced to 1, the result is NOT p.
  h{0..7} = m{0..7} unless andOr; p{0..7} = h{0..7} unless n{0..7}; p{0..7} = n{0..7} unless m{0..7}
  out.{0..7} = p{0..7} unless c{0..7}; out.{0..7} = c{0..7} unless p{0..7}
  c{1..7} = c{0..6} if p{0..6}; c{1..7} = h{0..6} unless p{0..6}; c{1..7} = force
`;
