import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Tests run what is shipped, under Node. `npm test` and `npm run test:unit` build it first. */
export const BUNDLE = resolve("dist/cli/relay-cpu.js");

/** Runs the command in an empty folder outside the checkout that holds only `files`. */
export function relayCpu(
  args: string[],
  files: Record<string, string | Uint8Array> = {},
): SpawnSyncReturns<string> {
  const cwd = mkdtempSync(join(tmpdir(), "relay-cpu-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    return spawnSync("node", [BUNDLE, ...args], { cwd, encoding: "utf8", maxBuffer: Infinity });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
