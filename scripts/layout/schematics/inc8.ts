// Bit 0 is inverted, and is itself the first carry.
import { each } from "../../../lib/schematic/schematic.ts";

const carry = (k: number): string => k === 1 ? "a.0" : `c${k}`;

export default `
  in a:8; out out:8
  out.0 = 1 unless a.0
  ${each(1, 7, (k) => `out.${k} = a.${k} unless ${carry(k)}; out.${k} = ${carry(k)} unless a.${k}`)}
  ${each(1, 6, (k) => `c${k + 1} = ${carry(k)} if a.${k}`)}
`;
