import { expect } from "@playwright/test";
import { findReference } from "../stages/references.ts";
import { partsInside } from "../lib/game/nesting.ts";
import { test } from "./support/index.ts";
import { importParts, openCopy } from "./support/library.ts";
import { Player } from "./support/player.ts";

test("a part's sheet is on its card and on the board, and a swap says first what changes", async ({ page, url }) => {
  const adder = findReference("par:full-adder"),
    small = { ...findReference("record:half-adder"), name: "small" };
  const player = new Player(page), dialog = page.getByRole("dialog");
  await page.goto(url("library"));
  await importParts(page, [...partsInside(adder.design, findReference), adder, small]);
  await page.locator(`[data-part="${small.id}"]`).getByRole("button", { name: "Data sheet" }).click();
  await expect(dialog).toContainText("Can drive 0s, c proved");
  await page.keyboard.press("Escape");

  await openCopy(page, adder.id);
  await expect(page.locator(".palette").getByRole("button", { name: /^small/ })).toContainText("drives 0");
  const { x, y } = adder.design.placements.find(({ componentId }) => componentId === "par:half-adder");
  await player.button("Select").click();
  await player.click([x + 1, y + 1]);
  await player.button("Data sheet").click();
  await expect(dialog).toContainText("safe to tie");
  await dialog.getByRole("button", { name: "Close" }).click();

  await player.button("Swap").click();
  await expect(dialog).toContainText("It can drive a 0 on s, c");
  await dialog.getByRole("button", { name: /^small/ }).click();
  await player.button("Apply").click();
  await player.sees("short");
  await expect(page.locator(".part-trouble")).toContainText("The 0 comes from the output “c” of the part");
});
