import assert from "node:assert/strict";
import { test } from "./support/index.ts";
import { exportEverything, importFile } from "./support/library.ts";
import { Player } from "./support/player.ts";

const PROGRAM = `D = 7
[NUMBER] = D
wait: D = [KEYS]
if D == 0 goto wait
[SCREEN + 7] = D
halt`;

const shows = (page, register, value) =>
  page.locator(`[data-register="${register}"]`, { hasText: new RegExp(`^${value}$`) }).waitFor();

test("a typed program runs to a breakpoint, takes a key and lights the right pixel", async ({ page, url, newProfile }) => {
  await page.goto(url("library"));
  await importFile(page, "fixtures/large.json");
  await page.goto(url("computer"));
  const player = new Player(page), code = page.getByRole("textbox", { name: /^Code/ });
  await page.locator("option:checked", { hasText: "cpu (12768)" }).waitFor({ state: "attached" });
  await player.button("New program").click();
  await page.getByText("Type a program here").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("D = 700");
  await page.getByText("Line 1, column 5: 700 doesn’t fit").waitFor();
  await page.locator(".cm-lintRange-error", { hasText: "700" }).waitFor();
  await code.fill(PROGRAM);
  await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();

  await player.button("Run").click();
  await page.getByText("At a breakpoint").waitFor();
  await shows(page, "PC", 4);
  assert.equal(await page.locator(".display output").textContent(), "7");
  assert.match(await page.locator(".current-line").textContent(), /^wait:/);

  await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
  await player.button("Run").click();
  await page.keyboard.press("ArrowRight");
  await page.getByText("Halted").waitFor();
  // RIGHT is 8, bit 3, and SCREEN + 7 is the right half of row 3.
  assert.equal(await page.locator(".display .lit").getAttribute("d"), "M12.5 3.5h0");

  await page.getByText("Memory", { exact: true }).click();
  await page.getByRole("textbox", { name: "Address" }).fill("97");
  await page.getByRole("textbox", { name: "Value" }).fill("99");
  await page.locator(".display output", { hasText: "99" }).waitFor();

  await page.goto(url("library"));
  const other = await newProfile();
  await other.goto(url("library"));
  await importFile(other, await exportEverything(page));
  await other.goto(url("computer"));
  await other.getByRole("combobox", { name: "Program" }).selectOption("New program");
  await other.getByText("[SCREEN + 7] = D").waitFor();
});

test("one click from the front page runs our CPU, which can go flat out, pause, step and be looked into", async ({ page, url }) => {
  await page.goto(url());
  await page.getByRole("link", { name: /^Watch/ }).click();
  const player = new Player(page);
  await page.getByRole("img", { name: /with [1-9]\d* pixels lit/ }).waitFor();
  await page.getByRole("combobox", { name: "CPU" }).selectOption("par");
  await page.getByRole("slider").fill("10");
  await player.button("Run").click();
  await page.getByText(/^Measured: [\d,]{5,} cycles/).waitFor();
  await page.locator(".viewport .chip-name", { hasText: "ALU" }).dblclick({ force: true });
  await page.locator(".trail", { hasText: "ALU" }).waitFor();

  await player.button("Pause").click();
  await player.button("Reset").click();
  await player.button("Step").click();
  await shows(page, "Cycles", 1);
  await shows(page, "D", 1);
});
