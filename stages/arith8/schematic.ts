// One adder takes x and n, which is y, 0, NOT y or all ones. The record splits every bus twice, once for each
// half of its lanes.
export default `
  in x:8 y:8 op1 op0; out out:8
  c0 = op1 unless op0; c0 = op0 unless op1; same = 1 unless c0
  n{0..7} = same if y.{0..7}; n{0..7} = op1 unless y.{0..7}
  p{0..7} = x.{0..7} unless n{0..7}; p{0..7} = n{0..7} unless x.{0..7}
  out.{0..7} = p{0..7} unless c{0..7}; out.{0..7} = c{0..7} unless p{0..7}
  c{1..7} = c{0..6} if p{0..6}; c{1..7} = x.{0..6} unless p{0..6}
`;
