import { Buffer } from "node:buffer";
import type { FileChooser, Page } from "@playwright/test";
import { parseBoardText } from "../../lib/game/board-text.ts";
import { makePart, type Part } from "../../lib/game/model.ts";

/** On the library page: chooses a file, and waits to hear that it went in. */
export async function importFile(page: Page, file: Parameters<FileChooser["setFiles"]>[0]): Promise<void> {
  await page.locator("html[data-theme]").waitFor();
  const chooser = page.waitForEvent("filechooser");
  await page.locator("label", { hasText: "Import" }).click();
  await (await chooser).setFiles(file);
  await confirmImport(page);
}

export async function confirmImport(page: Page, whose = "My own save"): Promise<void> {
  await page.getByRole("radio", { name: whose }).check();
  await page.getByRole("button", { name: "Add to my library" }).click();
  await page.getByText(/^Imported /).waitFor();
}

export function importParts(page: Page, components: Part[]): Promise<void> {
  const buffer = Buffer.from(JSON.stringify({ version: 1, components, drafts: {}, best: {} }));
  return importFile(page, { name: "parts.json", mimeType: "application/json", buffer });
}

export function partFrom(id: string, stageId: string, boardText: string): Part {
  return makePart(
    { id, name: id, stageId, createdAt: "2027-01-01T00:00:00.000Z" },
    parseBoardText(boardText),
  );
}

/** On the library page: exports, and gives the path of the downloaded file. */
export async function exportEverything(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export everything" }).click();
  return await (await download).path();
}

export async function openCopy(page: Page, partId: string): Promise<void> {
  await page.locator(`[data-part="${partId}"]`).getByRole("button", { name: /Open a copy|See why it fails/ })
    .click();
  await page.locator(".viewport .surface").waitFor();
  // A part that is known to fail opens at its cause. Tests start from power-on, whether or not its verdict was in.
  await page.goto(page.url().replace("&why", ""));
  await page.locator(".viewport .surface").waitFor();
}
