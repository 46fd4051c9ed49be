import { expect, test } from "./support/index.ts";
import { listenTo } from "./support/listening.ts";
import { Player } from "./support/player.ts";
import { solveNot } from "./support/solutions.ts";

test("edits and relays are heard, until a mute that is remembered", async ({ page, url }) => {
  const sounds = await listenTo(page), player = new Player(page);
  await page.goto(url("play?stage=not"));
  await solveNot(player);
  await player.sees("pass");
  await expect.poll(sounds).toBeGreaterThan(2);

  await page.reload();
  await player.click(await player.pin("a"));
  await player.click(await player.pin("a"));
  await expect.poll(sounds).toBeGreaterThan(0);

  await player.button("Mute").click();
  await page.reload();
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await player.click(await player.pin("a"));
  await player.register();
  expect(await sounds()).toBe(0);
});

test("a running CPU is silent, and its sound not downloaded, until the first gesture", async ({ page, url }) => {
  const sounds = await listenTo(page), downloads: string[] = [];
  page.on("request", (request) => downloads.push(request.url()));
  await page.goto(url("computer?example=bounce"));
  await page.locator('.display .lit[d^="M"]').waitFor({ state: "attached" });
  expect([await sounds(), downloads.filter((file) => file.includes("speaker"))]).toEqual([0, []]);
  await page.getByRole("heading", { level: 1 }).click();
  await expect.poll(sounds).toBeGreaterThan(3);
  expect(downloads.filter((file) => file.includes("speaker"))).toHaveLength(1);
});
