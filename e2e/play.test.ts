import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "./support/index.ts";
import { exportEverything, importFile, openCopy } from "./support/library.ts";
import { Player } from "./support/player.ts";
import { solveAnd, solveHalfAdder, solveNot, solveXor } from "./support/solutions.ts";

test("from NOT to a half adder made of parts, and on to another browser", async ({ page, url, newProfile }) => {
  const player = new Player(page);
  const stages = { not: solveNot, and: solveAnd, xor: solveXor, "half-adder": solveHalfAdder };
  await page.goto(url());
  for (const [id, solve] of Object.entries(stages)) {
    await page.locator(`[data-stage="${id}"]`).click();
    await page.getByText("Nothing built yet").waitFor();
    assert(await player.button("Register as part").isHidden());
    await solve(player);
    await player.register();
    await page.keyboard.press("Escape");
    await page.reload();
    await player.sees("pass");
    await page.getByRole("link", { name: "Stages" }).click();
  }
  await page.getByRole("link", { name: "Continue: FULL ADDER" }).waitFor();
  await page.getByRole("link", { name: "Library" }).click();
  const file = await exportEverything(page);
  assert.deepEqual(JSON.parse(readFileSync(file, "utf8")).best, {
    not: 2,
    and: 1,
    xor: 12,
    "half-adder": 80,
  });

  const other = await newProfile();
  await other.goto(url("library"));
  await importFile(other, file);
  await other.getByRole("link", { name: "Stages" }).click();
  await other.locator('[data-stage="half-adder"].cleared').click();
  await new Player(other).sees("pass");
});

test("an imported CPU passes and sets the overall score", async ({ page, url }) => {
  await page.goto(url("library"));
  await importFile(page, "fixtures/large.json");
  await page.locator('[data-part="cpu"][data-verdict="pass"]').waitFor();
  await openCopy(page, "cpu");
  const player = new Player(page);
  await player.sees("pass");

  await page.getByRole("textbox", { name: "i", exact: true }).fill("0x2a");
  await player.button("One clock cycle").click();
  await page.locator('[data-output="addr"]', { hasText: "42" }).waitFor();
  await page.locator('[data-output="pc"]', { hasText: "1" }).waitFor();
  await player.button("Power off and on").click();
  await page.locator('[data-output="addr"]', { hasText: "addr 0" }).waitFor();

  await page.getByRole("link", { name: "Stages" }).first().click();
  await page.locator(".headline-score dd", { hasText: "12768" }).last().waitFor();
});

test("a verdict never outlives the board that earned it", async ({ page, url }) => {
  await page.goto(url("play?stage=not"));
  const player = new Player(page);
  await solveNot(player);
  await player.sees("pass");
  await player.click([0, 0]);
  // Looked at in the same task as the key press, before any worker could have answered.
  const verdict = await page.evaluate(async () => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Delete", bubbles: true }));
    for (let i = 0; i < 20; i++) await Promise.resolve();
    return [
      document.querySelector(".verdict").dataset.verdict,
      document.querySelector(".register button").disabled,
    ];
  });
  assert.deepEqual(verdict, [undefined, true]);
  await player.sees("wrong-output");
  await page.keyboard.press("Control+z");
  await player.sees("pass");
});

test("a failed step puts the board in that state", async ({ page, url }) => {
  await page.goto(url("play?stage=or"));
  const player = new Player(page);
  await player.drag([-1, 1], [3, 1], [3, 2], [6, 2]);
  await player.sees("wrong-output");
  await page.locator(".run tr.failed").first().click();
  await page.locator('[data-pin="b"].high').waitFor();
  await player.click([-1, 1]);
  await page.locator('[data-pin="out"].high').waitFor();
});

test("the library renames, and won't delete a part in use", async ({ page, url }) => {
  await page.goto(url("library"));
  await importFile(page, "fixtures/rules.json");
  const card = (id) => page.locator(`[data-part="${id}"]`);
  await card("and-from-a-workbench-part").getByRole("textbox").fill("<b>mine</b>");
  await page.reload();
  await card("workbench-part").getByRole("button", { name: "Delete" }).click();
  assert.deepEqual(await page.locator(".users li").allTextContents(), ["<b>mine</b>"]);
  await page.keyboard.press("Escape");
  for (const id of ["and-from-a-workbench-part", "workbench-part"]) {
    await card(id).getByRole("button", { name: "Delete" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await card(id).waitFor({ state: "detached" });
  }
});

test.describe(() => {
  test.use({ locale: "ja-JP" });
  test("the language follows the browser, and a choice is kept", async ({ page, url }) => {
    await page.goto(url("play?stage=nand"));
    await page.getByRole("button", { name: "配線", exact: true }).waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), "ja");
    await page.getByRole("button", { name: "English" }).click();
    await page.goto(url("play?stage=nothing"));
    await page.getByText("There is no stage called “nothing”.").waitFor();
  });
});
