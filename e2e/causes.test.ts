import { findReference } from "../stages/references.ts";
import { expect, test } from "./support/index.ts";
import { importParts, openCopy, partFrom } from "./support/library.ts";
import { Player } from "./support/player.ts";

test("a backwards relay in one of two copies of a part is followed into that copy", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, [
    partFrom("gate", "not", "in a@n1\nout out@e0\n1 n<"),
    partFrom("board", "not", "in a@n4\nout out@e0\nG = gate\nG>: . G>: "),
  ]);
  await openCopy(page, "board");
  const player = new Player(page);
  await player.sees("wrong-output");
  await expect(page.locator(".findings")).toContainText(
    "Inside the part “gate #2”: A relay seems to be backwards",
  );
  await expect(page.locator(".findings")).not.toContainText("gate #1");
  await player.button("Look inside gate #2").click();
  await expect(page.locator(".viewport .slip.backwards-relay")).toHaveCount(1);
});

test("the workbench explains a short", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, [partFrom("tied", "workbench", "in a@w0 b@e0\n────")]);
  await openCopy(page, "tied");
  await new Player(page).click([-1, 0]);
  await expect(page.locator(".findings")).toContainText("1 from the input “a” and 0 from the input “b”");
  await expect(page.locator(".viewport .mark.cause").first()).toBeVisible();
});

test("a long run's timing diagram shows each bus's value where it is scrolled to", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, [{ ...findReference("record:counter8")!, id: "counter" }]);
  await openCopy(page, "counter");
  await page.locator(".switch", { hasText: "clk" }).evaluate((clk: HTMLElement) => {
    for (let step = 0; step < 206; step++) clk.click();
  });
  const numbers = page.locator(".waveforms text");
  await expect(numbers.getByText("103", { exact: true })).toBeInViewport();
  // The input has been 0 since the first step, which is far out of view.
  await expect(numbers.getByText("0", { exact: true })).toBeInViewport();
});
