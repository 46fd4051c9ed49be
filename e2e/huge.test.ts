import { longChain } from "../lib/game/testing/huge.ts";
import { expect, test } from "./support/index.ts";
import { Player } from "./support/player.ts";
import { draftEntry, openWith } from "./support/saves.ts";

test("a draft with a buzzer on a long chain opens, in few elements, and can be edited", async ({ page, url }) => {
  const player = new Player(page);
  await openWith(
    page,
    url,
    "play?stage=workbench",
    draftEntry("d", "workbench", longChain(160, { buzzes: true })),
  );
  await player.surface.waitFor();
  await page.getByText("Oscillation").first().waitFor();
  expect(await page.locator(".viewport *").count()).toBeLessThan(500);

  await player.button("Erase").click();
  const [middle] = await player.pixels([80, 80]);
  await page.mouse.click(middle.x, middle.y);
  await expect(player.button(/^Undo/)).toBeEnabled();
});
