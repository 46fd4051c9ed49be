import assert from "node:assert/strict";
import { test } from "./support/index.ts";
import { importParts, openCopy, partFrom } from "./support/library.ts";
import { Player } from "./support/player.ts";
import { solveNot } from "./support/solutions.ts";

const BIT = partFrom(
  "bit",
  "register-bit",
  `
  in d@w0 st@w2 clk@w4
  out q@e0
  ──f>──┬─┬─
  . └─┬─N^│
  ──f>┘ └─┘
  . └─F<N<1
  ────┴─┘ .
`,
);

test.describe(() => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });
  test("the 8-bit register is built from eight pasted 1-bit registers", async ({ page, url }) => {
    await page.goto(url("library"));
    await importParts(page, [BIT]);
    await page.goto(url("play?stage=register8"));
    const player = new Player(page);
    await player.resize(36, 44);

    // One slice: the part, and the st and clk lines running down past it.
    await player.place(/^bit/, [18, 4]);
    await player.drag([13, 1], [13, 7]);
    await player.drag([14, 1], [14, 7]);
    await player.drag([13, 4], [16, 4]);
    await player.drag([14, 6], [16, 6]);
    await player.button("Select").click();
    await player.drag([12, 2], [21, 6]);
    await page.keyboard.press("Control+c");
    await page.getByText(/^Copied/).waitFor();
    await page.keyboard.press("Control+v");
    await player.button("Cancel").waitFor();
    for (let bit = 1; bit < 8; bit++) await player.click([16.5, 4 + 5 * bit]);
    await page.keyboard.press("Escape");

    await player.place(/Bus split/, [3, 21.5]);
    await player.place(/Bus split/, [32, 21.5], "f");
    await player.button("Connect").click();
    for (const bit of [3, 4, 2, 5, 1, 6, 0, 7]) {
      await player.drag([3.3, 18 + bit], [16, 2 + 5 * bit]);
      await player.drag([20, 2 + 5 * bit], [31.7, 18 + bit]);
    }
    await player.drag(await player.pin("d"), [2.7, 18]);
    await player.drag([32.3, 18], await player.pin("q"));
    await player.drag(await player.pin("st"), [13, 1]);
    await player.drag(await player.pin("clk"), [14, 41]);
    await player.sees("pass");
  });
});

test("a padded XOR shrinks by its rows and columns", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, [partFrom(
    "padded",
    "xor",
    `
    in a@w3 b@e3
    out out@e1
    . . . . . . .
    . 1 f>──n>┬───
    . . │ . │ │ .
    ────┤ . ├─+───
    . 1 N>──F>┘ .
  `,
  )]);
  await openCopy(page, "padded");
  const player = new Player(page);
  await player.button("Squeeze").click();
  await player.click([3, 2]);
  await player.button("Remove row").click();
  await player.button("Remove column").click();
  assert.deepEqual(await player.size(), [6, 4]);
  await player.sees("pass");

  // The row that carries `a` and `b` is shown first, and stays until the player agrees.
  await player.click([1, 2]);
  await player.button("Remove row").click();
  await page.locator(".mark.loose").waitFor();
  await player.button("Cancel").click();

  await player.button("Trim all").click();
  assert.deepEqual(await player.size(), [4, 3]);
  await player.sees("pass");
  await player.button("Undo").click();
  assert.deepEqual(await player.size(), [6, 4]);
});

test("a part is swapped for a smaller, and can be unpacked", async ({ page, url }) => {
  const large = partFrom("large", "not", "in a@n1\nout out@e1\n. │ .\n1 N>──");
  const user = partFrom(
    "user",
    "nand",
    "in a@n0 b@w0\nout out@e2\nA = large\nF>────┐ . .\n. . A>::::.\n. . ::::::──",
  );
  await page.goto(url("library"));
  await importParts(page, [large, user]);
  await page.goto(url("play?stage=not"));
  const player = new Player(page);
  await solveNot(player);
  await player.register();
  await page.goto(url("library"));
  await openCopy(page, "user");
  await player.button("Select").click();
  await player.click([3, 1]);
  await player.button("Swap").click();
  await page.getByRole("dialog").getByRole("button", { name: /^NOT/ }).click();
  await player.button("Apply").click();
  await page.locator(".viewport .chip-name", { hasText: "NOT" }).waitFor();
  await player.sees("pass");

  await player.click([3, 1]);
  await player.button("Unpack").click();
  await page.locator(".viewport .chip").waitFor({ state: "detached" });
  await player.sees("pass");
  await player.button("Undo").click();
  await player.click([3, 1]);
  await player.button("Swap").click();
  await page.getByRole("dialog").getByRole("button", { name: /^large/ }).click();
  await player.button("Apply").click();
  await page.locator(".viewport .chip-name", { hasText: "large" }).waitFor();
  await player.sees("pass");
});

test("a workbench part with the player's own pins solves a stage", async ({ page, url }) => {
  await page.goto(url("play?stage=workbench"));
  const player = new Player(page), field = page.getByRole("textbox", { name: "New pin" });
  // An Enter that ends a composition adds nothing, and typing fires no shortcut.
  await field.pressSequentially("ex");
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  assert.equal(await page.locator(".viewport .pin").count(), 0);
  assert.equal(await player.button("Wire").getAttribute("aria-pressed"), "true");
  await field.press("Enter");
  await field.fill("結果");
  await page.getByRole("combobox").selectOption("Output");
  await player.button("Add the pin").click();
  await player.drag([-1, 0], [8, 0]);
  await player.click([-1, 0]);
  await page.locator('[data-output="結果"].lit').waitFor();
  await page.keyboard.press("t");
  await player.button("Register as part").click();

  await page.goto(url("play?stage=not"));
  await player.skipTutorial();
  await player.place(/^WORKBENCH 1×1/, [4, 1]);
  await player.place(/default on/, [3, 1]);
  await player.place(/Constant/, [2, 1]);
  await player.drag([-1, 1], [0, 1], [0, 0], [3, 0], [3, 1]);
  await player.sees("pass");
});
