// Where a and b differ (p), the carry passes on. Elsewhere either of them is the next carry.
import { each } from "../../../lib/schematic/schematic.ts";

const carry = (k: number): string => k === 0 ? "ci" : k === 8 ? "co" : `c${k}`;

export default `
  in a:8 b:8 ci; out s:8 co
  ${each(0, 7, (k) => `p${k} = a.${k} unless b.${k}; p${k} = b.${k} unless a.${k}`)}
  ${each(0, 7, (k) => `s.${k} = p${k} unless ${carry(k)}; s.${k} = ${carry(k)} unless p${k}`)}
  ${each(0, 7, (k) => `${carry(k + 1)} = ${carry(k)} if p${k}; ${carry(k + 1)} = a.${k} unless p${k}`)}
`;
