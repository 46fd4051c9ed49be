// For tests with the service worker, which change the site under a running game.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base } from "./index.ts";
import { TEST_SITE } from "./site.ts";

/** Each test has a copy of the site to itself. */
export const test = base.extend({
  serviceWorkers: "allow",
  // deno-lint-ignore no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  siteFolder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "relay-cpu-"));
    cpSync(TEST_SITE.folder, folder, { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

export async function untilCached(page: Page): Promise<void> {
  // It is the whole game, which takes a busy machine longer than any one action.
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", undefined, {
    timeout: 60_000,
  });
}

/** Turns the site into another build: every hashed file gets a new name, and pages are `html[data-build=NAME]`. */
export function deploy(folder: string, name: string): void {
  const assets = new Set(readdirSync(join(folder, "assets")));
  const renamed = (file: string): string => assets.has(file) ? `${name}-${file}` : file;
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|html)$/.test(file)) continue;
    const text = readFileSync(join(folder, file), "utf8")
      .replace(/[\w.-]+\.(js|css)\b/g, renamed)
      .replace(/<html( data-build="\w+")?/, `<html data-build="${name}"`)
      .replace(/(revision"?:")\w+/g, `$1${name}`);
    writeFileSync(join(folder, file), text);
  }
  for (const file of assets) renameSync(join(folder, "assets", file), join(folder, "assets", renamed(file)));
}
