// The record gives each row of relays its own split of `out`, and ties them on the bus, so no lanes cross.
import { each } from "../../../lib/schematic/schematic.ts";

export default `
  in s a:8 b:8; out out:8
  ${each(0, 7, (k) => `out.${k} = a.${k} unless s`)}
  ${each(0, 7, (k) => `out.${k} = b.${k} if s`)}
`;
