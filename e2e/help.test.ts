import assert from "node:assert/strict";
import { test } from "./support/index.ts";
import { Player } from "./support/player.ts";
import { solveNot } from "./support/solutions.ts";

test("hints come one at a time, and our boards load only when asked for", async ({ page, url }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasLoadedBoards = async () =>
    (await Promise.all(scripts)).some((script) => script.includes("par:cpu8"));
  await page.goto(url("play?stage=half-adder"));
  const player = new Player(page);
  await player.drag([-1, 2], [4, 2]);
  for (const n of [1, 2]) {
    await player.button(`Hint ${n} of 3`).click();
    await page.locator(".hints li").nth(n - 1).waitFor();
    assert.equal(await page.locator(".hints li").count(), n);
  }
  await player.button("Hint 3 of 3").click();
  await page.locator(".block-diagram").getByText("XOR").waitFor();
  await player.button("Keep it by the board").click();
  await page.locator(".docked").getByText("XOR").waitFor();
  assert.equal(await page.locator("dialog").count(), 0);
  assert(!await hasLoadedBoards());

  const stored = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  const before = await stored();
  await player.button("Show me").click();
  await player.button(/^Show the par board \(30/).click();
  const viewer = page.getByRole("dialog");
  await viewer.getByRole("button", { name: "a", exact: true }).click();
  await viewer.locator('[data-output="s"].lit').waitFor();
  assert(await hasLoadedBoards());
  assert.equal(await stored(), before);
});

test("a borrowed part can be built with, but is no result of the player's", async ({ page, url }) => {
  await page.goto(url("play?stage=half-adder"));
  const player = new Player(page);
  await player.button("Show me").click();
  await player.button("Borrow the par part").click();
  await page.locator(".palette").getByRole("button", { name: /^HALF ADDER.*Borrowed/ }).waitFor();

  await player.button("Show me").click();
  await player.button(/^Show the record/).click();
  await player.button("Open a copy").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await player.sees("pass");
  await page.getByRole("img", { name: "Not cleared yet" }).waitFor();

  await page.goto(url("play?stage=not"));
  await solveNot(player);
  await player.register();
  await page.getByRole("heading", { name: "You matched the record!" }).waitFor();
  await page.goto(url());
  await page.locator('[data-stage="not"] [data-medal="record"]').waitFor();
  await page.locator('[data-stage="half-adder"]:not(.cleared)', { hasText: "Borrowed" }).waitFor();
});
