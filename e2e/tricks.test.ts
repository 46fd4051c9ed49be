import { expect, test } from "./support/index.ts";
import { openWith, partEntries } from "./support/saves.ts";
import { BONUS_PACK } from "../stages/bonus-pack.ts";
import { boardOf } from "../lib/packs/read.ts";

test("the stage list has the tricks and the bonus pack, whose parts count without the pack", async ({ page, url }) => {
  const majority = { ...boardOf(BONUS_PACK.stages[0]), id: "majority" };
  await openWith(page, url, "", partEntries(majority));
  await expect(page.locator(".stage-card")).toHaveCount(28 + 8 + 5);
  await expect(page.locator(".stage-card.at-par")).toContainText(["MAJORITY"]);

  await page.getByRole("link", { name: /TOGGLE/ }).click();
  await page.getByText(/flips\. It starts at 0/).waitFor();
  await page.getByRole("button", { name: "Show me" }).click();
  await page.getByRole("button", { name: /^Show the par/ }).click();
  await page.getByRole("button", { name: "Open a copy" }).click();
  await page.getByRole("link", { name: "Next stage", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("05 SHARED PULSE");
});
