import { expect, test } from "./support/index.ts";
import { Player } from "./support/player.ts";

test("a board in between says what it teaches, and its copy passes", async ({ page, url }) => {
  await page.goto(url("play?stage=register8"));
  const player = new Player(page);
  await player.button("Show me").click();
  await player.button(/^Show a board in between/).click();
  await expect(page.getByRole("dialog")).toContainText("one short pulse");
  await player.button("Open a copy").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await player.sees("pass");
});
