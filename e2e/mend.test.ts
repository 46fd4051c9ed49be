import { expect, test } from "./support/index.ts";
import { importParts, openCopy, partFrom } from "./support/library.ts";
import { Player } from "./support/player.ts";

const WRONG_ORDER = `
  in d@n1 st@w1
  out q@e1
  1 F>f>──┐
  ──┬─┘ ┌─┼─
  1 N>──F>┘
`;

test("a D latch whose relays are in the wrong order is told the mend that takes no relay", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, [partFrom("latch", "d-latch", WRONG_ORDER)]);
  await openCopy(page, "latch");
  await new Player(page).button("Why?").click();
  await expect(page.locator(".cause .mend")).toContainText("relays at 1,0 and 2,0 change places");
});

test("on a phone, the mend arrives below a headline that stays in view", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, [partFrom("latch", "d-latch", WRONG_ORDER)]);
  await openCopy(page, "latch");
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto(`${page.url()}&why`);
  await expect(page.locator(".cause .mend p").first()).toBeInViewport();
  await expect(page.locator(".cause .headline")).toBeInViewport({ ratio: 0.9 });
});
