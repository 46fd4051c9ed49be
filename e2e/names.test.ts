import { expect, test } from "./support/index.ts";
import { importParts, partFrom } from "./support/library.ts";
import { Player } from "./support/player.ts";

const PINS = "in a@n1\nout out@e0\n";
const NOTS = [
  partFrom("roomy", "not", `${PINS}1 N>────\n. . . .\n. . . .`),
  partFrom("tight", "not", `${PINS}1 N>──\n. . .`),
];

test("a part and a wire are named, and keep their names as text", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, NOTS);
  await page.goto(url("play?stage=dff"));
  const player = new Player(page), names = page.locator(".viewport").locator(".chip-name, .wire-names text");

  // The larger NOT is folded away until it is asked for.
  await expect(player.button(/^roomy/)).toHaveCount(0);
  await player.button("Show 1 more like tight").click();
  await player.place(/^roomy/, [5, 4]);
  await player.drag([2, 1], [7, 1]);

  await player.click([4, 1]);
  await player.button("Name this wire").click();
  await page.keyboard.type("<i>carry</i>");
  await page.keyboard.press("Enter");
  await expect(page.locator(".probe-card.held")).toContainText("<i>carry</i>");

  await player.button("Select").click();
  await player.click([5, 4]);
  await player.button("Name this part").click();
  await page.keyboard.type("oops");
  await page.keyboard.press("Escape");
  await expect(names).toHaveText(["roomy", "<i>carry</i>"]);
  await player.button("Name this part").click();
  await page.keyboard.type("first");
  await player.click([9, 6]);
  await expect(names).toHaveText(["first", "<i>carry</i>"]);

  await page.keyboard.press("Control+z");
  await expect(names).toHaveText(["roomy", "<i>carry</i>"]);
  await page.keyboard.press("Control+y");
  await page.reload();
  await expect(names).toHaveText(["first", "<i>carry</i>"]);
});
