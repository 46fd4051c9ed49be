// Where a and b differ (p), b is the next borrow. Elsewhere the borrow passes on.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in a:8 b:8; out out:8
  out.0 = a.0 unless b.0; out.0 = b.0 unless a.0; borrow1 = b.0 unless a.0
  ${each(1, 7, (k) => `p${k} = a.${k} unless b.${k}; p${k} = b.${k} unless a.${k}`)}
  ${each(1, 7, (k) => `out.${k} = p${k} unless borrow${k}; out.${k} = borrow${k} unless p${k}`)}
  ${each(1, 6, (k) => `borrow${k + 1} = borrow${k} unless p${k}; borrow${k + 1} = b.${k} if p${k}`)}
`;
