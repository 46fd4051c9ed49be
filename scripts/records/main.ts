// Writes everything that is derived from our boards: `npm run records`.
import { readFileSync, writeFileSync } from "node:fs";
import { runnerImport } from "vite";
import { Expander } from "../../lib/game/circuit.ts";
import { findReference } from "../../stages/references.ts";
import config from "../../vite.config.ts";
import { figuresModule, withTable } from "./tables.ts";

writeFileSync("stages/figures.ts", figuresModule());
writeFileSync("docs/records.md", withTable(readFileSync("docs/records.md", "utf8")));

// The picture's style is read through Vite.
const { module } = await runnerImport<typeof import("../../islands/board/picture.tsx")>(
  "/islands/board/picture.tsx",
  { oxc: config.oxc },
);
const cpu = findReference("record:cpu8")!;
writeFileSync(
  "docs/images/record-cpu.svg",
  module.pictureOf(new Expander(findReference).part(cpu), "The record CPU").svg,
);
