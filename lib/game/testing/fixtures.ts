import { readFileSync } from "node:fs";
import { lookupIn, type Part, type PartLookup } from "../model.ts";
import type { Verdict } from "../verify/report.ts";

export interface Fixture {
  parts: Part[];
  lookup: PartLookup;
  expected: Record<string, Verdict>;
}

export function readFixture(name: "rules" | "large"): Fixture {
  const read = (file: string) =>
    JSON.parse(readFileSync(new URL(`../../../fixtures/${file}`, import.meta.url), "utf8"));
  const parts: Part[] = read(`${name}.json`).components;
  return { parts, lookup: lookupIn(parts), expected: read(`${name}.expected.json`) };
}
