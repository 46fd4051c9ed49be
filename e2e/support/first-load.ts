import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page, Request } from "@playwright/test";
import { Player } from "./player.ts";

export interface FirstLoad {
  kB: number;
  /** The largest first. */
  files: { name: string; kB: number }[];
}

/**
 * Every script that a newcomer's page and its worker fetch for the first stage, until it has a verdict and the coach has
 * spoken, gzipped. A file that both load counts once, as the second has it from the browser's cache.
 */
export async function firstLoad(page: Page, url: (path: string) => string): Promise<FirstLoad> {
  const scripts = new Set<string>();
  const note = (request: Request): void => {
    if (request.url().endsWith(".js")) scripts.add(request.url());
  };
  page.on("request", note);
  await page.goto(url("play?stage=not"));
  await new Player(page).sees("wrong-output");
  await page.locator(".coach > *").first().waitFor();
  page.off("request", note);
  const files = await Promise.all([...scripts].map(async (script) => {
    const body = await (await page.request.get(script)).body();
    return { name: basename(script), kB: gzipSync(body).length / 1000 };
  }));
  return { kB: files.reduce((sum, { kB }) => sum + kB, 0), files: files.sort((a, b) => b.kB - a.kB) };
}
