import { readFixture } from "../lib/game/testing/fixtures.ts";
import { expect, test } from "./support/index.ts";
import { Player } from "./support/player.ts";
import { confirmImport } from "./support/library.ts";
import { openWith, saveFile } from "./support/saves.ts";

const AND = readFixture("rules").lookup("and-in-one-cell");

async function importAs(page, url, whose) {
  await openWith(page, url, "library", {});
  await page.locator("input[type=file]").setInputFiles(saveFile([AND], { and: AND.design }));
  await confirmImport(page, whose);
}

test("a copy is marked, and is the player's own once none of it is left", async ({ page, url }) => {
  const player = new Player(page), mark = page.getByText("Copy of someone else’s board");
  await importAs(page, url, "Someone else’s");
  await player.button("Open a copy").click();
  await mark.waitFor();
  await player.button("More actions").click();
  await player.button("Clear the board").click();
  await expect(mark).toBeHidden();
  await player.button("Undo").first().click();
  await mark.waitFor();
  await player.button("Redo").click();
  await page.keyboard.press("2");
  await player.click([0, 0]);
  await player.register();
  await page.getByRole("dialog").getByText("We know of nothing smaller").waitFor();
});

test("someone else's draft goes behind, and importing it again as one's own reclaims it", async ({ page, url }) => {
  const player = new Player(page);
  await importAs(page, url, "Someone else’s");
  await page.goto(url("play?stage=and"));
  await page.getByText("Nothing built yet").first().waitFor();
  await player.button("Drafts").click();
  await page.locator(".drafts li", { hasText: "Someone else’s" }).waitFor();

  await importAs(page, url, "My own save");
  await expect(page.locator(".part-card .badge")).toHaveText(["Pass"]);
  await page.goto(url("play?stage=and"));
  await player.sees("pass");
  await expect(page.locator(".copy-mark")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/draft/"))))
    .toHaveLength(1);
});
