import { readFixture } from "../lib/game/testing/fixtures.ts";
import { expect, test } from "./support/index.ts";
import { holdBack } from "./support/network.ts";
import { Player } from "./support/player.ts";
import { draftEntry, openWith } from "./support/saves.ts";

const AND = readFixture("rules").lookup("and-in-one-cell");
/** Long enough for the first press to have changed the screen. */
const GAP_MS = 120;

async function middleOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

const PRESSES = {
  async click(control) {
    const { mouse } = control.page();
    await middleOf(control);
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      await control.page().waitForTimeout(GAP_MS);
    }
  },
  // The taps carry their own times, so that a busy machine doesn't part them.
  async tap(control) {
    const page = control.page(), [x, y] = await middleOf(control);
    const browser = await page.context().newCDPSession(page), start = Date.now();
    for (const delay of [0, GAP_MS]) {
      const timestamp = (start + delay) / 1000;
      await browser.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
        timestamp,
      });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await page.waitForTimeout(GAP_MS);
    }
  },
};

for (const [kind, pressTwice] of Object.entries(PRESSES)) {
  test.describe(`a double ${kind}`, () => {
    test.use({ hasTouch: kind === "tap" });

    test("creates one stage, and keeps its pack", async ({ page, url }) => {
      const player = new Player(page);
      await openWith(page, url, "play?stage=workbench", draftEntry("bench", "workbench", AND.design));
      await page.getByRole("link", { name: "Turn this circuit into a stage" }).click();
      await page.getByRole("textbox", { name: "Name of the stage" }).fill("BOTH");
      await pressTwice(player.button("Create the stage"));
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await page.reload();
      await expect(page.locator(".stage-card", { hasText: "BOTH" })).toHaveCount(1);
    });

    test("registers, and doesn't go on to the next stage", async ({ page, url }) => {
      const player = new Player(page);
      await openWith(page, url, "play?stage=and", draftEntry("mine", "and", AND.design));
      await player.sees("pass");
      // The dialog comes late, as on a slow connection, so the second press meets Next stage.
      const release = await holdBack(page, /Registered-.*\.js/);
      await pressTwice(player.button("Register as part"));
      release();
      await page.locator("dialog.registered").waitFor();
      expect(page.url()).toBe(url("play?stage=and"));
    });

    test("doesn't draw on the board under a dialog, but counts twice on a stepper and on Undo", async ({ page, url }) => {
      const player = new Player(page);
      await openWith(page, url, "play?stage=and", {});
      const [width, height] = await player.size();
      await pressTwice(player.button("Wider"));
      await expect.poll(() => player.size()).toEqual([width + 2, height]);
      await pressTwice(player.button("Undo"));
      await expect.poll(() => player.size()).toEqual([width, height]);

      // The board fills the view, and a relay is in hand.
      for (let i = 0; i < 3; i++) await player.button("Zoom in").press("Enter");
      await page.keyboard.press("1");
      await player.button("Drafts").click();
      await pressTwice(page.getByRole("dialog").getByRole("button", { name: "Close" }));
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(player.button("Undo")).toBeDisabled();
    });
  });
}
