// A chain tests the low seven bits, from the top down. The sign bit overrules what it chooses.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in x:8 lt eq gt; out out
  z6 = 1 unless x.6
  ${each(0, 5, (k) => `z${k} = z${k + 1} unless x.${k}`)}
  unsigned = eq if z0; unsigned = gt unless z0
  out = unsigned unless x.7; out = lt if x.7
`;
