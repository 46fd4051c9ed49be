import type { Page } from "@playwright/test";
import { expect, test } from "./support/index.ts";
import { Player } from "./support/player.ts";
import { solveNot } from "./support/solutions.ts";

/** The result says how many sounds the page has started. */
async function listenTo(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.sounds++;
      start.call(this);
    };
  });
  return () => page.evaluate(() => globalThis.sounds);
}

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

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a double click on Register runs one lap, which ends in the dialog", async ({ page, url }) => {
    const player = new Player(page);
    await page.goto(url("play?stage=not"));
    await solveNot(player);
    await player.sees("pass");
    await player.button("Register as part").dblclick({ delay: 60 });
    await page.locator(".folding").waitFor();
    await page.locator("dialog.registered").waitFor();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  for (const way of ["skipping", "reloading"]) {
    test(`${way} in mid-lap keeps the part`, async ({ page, url }) => {
      const player = new Player(page);
      await page.goto(url("play?stage=not"));
      await solveNot(player);
      // The lap stands still until it is left.
      await page.addStyleTag({ content: ".folding { animation-play-state: paused !important }" });
      await player.register();
      if (way === "reloading") await page.reload();
      else {
        await page.keyboard.press("Enter");
        await page.locator("dialog.registered").waitFor();
      }
      await expect(page.locator(".register .done")).toBeAttached();
    });
  }
});
