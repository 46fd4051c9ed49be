// Saves to start a test from, and what is in one at the end.
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { Design, Part } from "../../lib/game/model.ts";
import { storeDraft, storePart } from "../../lib/save/stored.ts";
import { putInStorage } from "./storage.ts";

type Entries = Record<string, string>;

interface ChosenFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const partEntries = (...parts: Part[]): Entries =>
  Object.fromEntries(parts.map((part) => [`relay-cpu/part/${part.id}`, storePart(part).raw]));

/** A draft whose key is its name. Of a stage's drafts, the last to be opened is the open one. */
export const draftEntry = (name: string, stageId: string, design: Design, openedAt = 1): Entries => ({
  [`relay-cpu/draft/${name}`]: storeDraft({ name, stageId, design }, openedAt).raw,
});

/** The JSON stays whole, but the packed boards can't be read. */
export const damaged = (entries: Entries): Entries =>
  Object.fromEntries(
    Object.entries(entries).map((
      [key, raw],
    ) => [key, JSON.stringify({ ...JSON.parse(raw), design: "AAAA" })]),
  );

/** Opens a page of the game with these in storage. */
export async function openWith(
  page: Page,
  url: (path: string) => string,
  path: string,
  entries: Entries,
): Promise<void> {
  await page.goto(url("favicon.svg"));
  await putInStorage(page, entries);
  await page.goto(url(path));
  await page.locator("html[data-theme]").waitFor();
}

export function saveFile(components: Part[], drafts: Record<string, Design> = {}): ChosenFile {
  const buffer = Buffer.from(JSON.stringify({ version: 1, components, drafts, best: {} }));
  return { name: "save.json", mimeType: "application/json", buffer };
}

/** Presses a button, and gives the file that it downloads. */
export async function downloadFrom(button: Locator): Promise<ChosenFile> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const buffer = readFileSync(await download.path());
  const name = download.suggestedFilename();
  return { name, mimeType: name.endsWith(".png") ? "image/png" : "application/json", buffer };
}
