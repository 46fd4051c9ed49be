// Three terms are tied to each output, and a control line allows each. The record splits every bus twice,
// once for its even lanes and once for its odd ones.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in x:8 y:8 op1 op0; out out:8
  orXor = op1 unless op0; orXor = op0 unless op1; andOr = 1 unless op1
  notAnd = orXor; notAnd = op1 unless orXor

  // x and y, for AND and OR.
  ${each(0, 7, (k) => `both${k} = x.${k} if y.${k}; out.${k} = andOr if both${k}`)}
  // x without y, for OR and XOR.
  ${each(0, 7, (k) => `noY${k} = orXor unless y.${k}; out.${k} = x.${k} if noY${k}`)}
  // y without x for those two, and no x at all for NOT.
  ${each(0, 7, (k) => `noX${k} = notAnd unless x.${k}; out.${k} = noX${k} unless noY${k}`)}
`;
