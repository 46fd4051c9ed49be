// A 1 gets down the chain only if no lane opens a relay.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in a:8; out z
  z0 = 1 unless a.0
  ${each(1, 6, (k) => `z${k} = z${k - 1} unless a.${k}`)}
  z = z6 unless a.7
`;
