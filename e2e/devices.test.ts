import assert from "node:assert/strict";
import axe from "axe-core";
import { test } from "./support/index.ts";
import { importFile } from "./support/library.ts";
import { Player } from "./support/player.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const OTHER_PAGES = ["how", "computer", "packs", "standings", "view", "nowhere"];

/** Real touches, which Playwright's own API can only tap. Each frame lists where the fingers are. */
async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  for (const [i, points] of [...frames, []].entries()) {
    const type = !points.length
      ? "touchEnd"
      : points.length > (frames[i - 1]?.length ?? 0)
      ? "touchStart"
      : "touchMove";
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }
  await session.detach();
}

test.describe(() => {
  test.use(PHONE);
  test("NAND is solved by touch on a phone, where a second finger only pans", async ({ page, url }) => {
    await page.goto(url("play?stage=nand"));
    const player = new Player(page);
    const swipe = async (...cells) => touch(page, ...(await player.pixels(...cells)).map((point) => [point]));
    await page.getByRole("dialog", { name: "Tied outputs make an OR" }).waitFor();
    await player.button("Got it").tap();
    await player.button("Parts").tap();
    await player.button(/Constant/).tap();
    await swipe([1, 2]);
    await swipe([1, 4]);
    await player.button("Parts").tap();
    await player.button(/default on/).tap();
    await swipe([2, 2]);
    await swipe([2, 4]);
    await player.button("Wire").tap();
    await swipe([-1, 1], [2, 1], [2, 2]);
    await swipe([-1, 3], [2, 3], [2, 4]);
    await swipe([2, 2], [6, 2]);
    await swipe([2, 4], [4, 4], [4, 2]);
    await player.sees("pass");

    const saved = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
    const before = await saved(), [a, b, c, d] = await player.pixels([3, 0], [4, 0], [3, 4], [5, 4]);
    await touch(page, [a], [b], [b, c], [a, d]);
    assert.notDeepEqual(await player.pixels([3, 0]), [a]);
    assert.equal(await saved(), before);
    await player.button("Register as part").tap();
    await page.getByRole("heading", { name: "Stage cleared" }).waitFor();
  });
});

test.describe(() => {
  test.use(PHONE);
  test("on a phone every control is at least 44 px, and nothing is wider than the screen", async ({ page, url }) => {
    const check = async (where) => {
      const faults = await page.evaluate(() => [
        ...document.documentElement.scrollWidth > innerWidth ? ["the page"] : [],
        ...[...document.querySelectorAll("button, a, select, input:not(.unseen)")].flatMap((control) => {
          const { width, height } = (control.type === "checkbox" ? control.labels[0] : control)
            .getBoundingClientRect();
          return width && Math.min(width, height) < 43.5 ? control.outerHTML.slice(0, 120) : [];
        }),
      ]);
      assert.deepEqual(faults, [], where);
    };
    await page.goto(url("library"));
    await importFile(page, "fixtures/rules.json");
    await check("library");
    await page.goto(url());
    await check("stages");
    for (const path of OTHER_PAGES) {
      await page.goto(url(path));
      await page.locator("html[data-theme] h1").waitFor();
      await check(path);
    }
    for (const stage of ["selector", "register8", "workbench"]) {
      await page.goto(url(`play?stage=${stage}`));
      await new Player(page).button("Put the panel away").tap();
      await check(stage);
      await new Player(page).button("Squeeze").tap();
      await check(stage);
      for (const tab of await page.locator(".tabs > button").all()) {
        await tab.tap();
        await check(stage);
      }
    }
  });
});

test("NOT is solved by keyboard alone, with each cell described", async ({ page, url }) => {
  await page.goto(url("play?stage=not"));
  const board = page.getByRole("application");
  await board.waitFor();
  const tabTo = async (target) => {
    for (
      let presses = 0;
      !await target.evaluate((element) => element === document.activeElement);
      presses++
    ) {
      assert(presses < 60);
      await page.keyboard.press("Tab");
    }
  };
  const ARROWS = { "←": "ArrowLeft", "↑": "ArrowUp", "→": "ArrowRight", "↓": "ArrowDown" };
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(ARROWS[key] ?? key);
  };
  const hears = (words) => page.locator("[data-cursor]", { hasText: words }).waitFor({ state: "attached" });
  await tabTo(page.getByRole("button", { name: "Skip" }));
  await type("Enter");
  await tabTo(board);
  await type("3 Enter 1 → Enter Escape");
  await hears("1, 0: Relay, default on; c facing north, Z; in facing west, 1");
  await type("← ← ↓");
  await hears("-1, 1: input a, 0");
  await type("Space ↑ ↑ → → Space ↓ Space → → → ↓ → Space");
  await hears("5, 1: output out, 1");
  await type("?");
  await page.getByRole("heading", { name: "Keyboard shortcuts" }).waitFor();
  await type("Escape");
  const player = new Player(page);
  await player.sees("pass");
  await tabTo(player.button("Register as part"));
  await type("Enter");
  await page.getByRole("heading", { name: "Stage cleared" }).waitFor();
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(() => {
    test.use({ colorScheme, reducedMotion: "reduce", bypassCSP: true });
    test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, url }) => {
      const audit = async (where) => {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => globalThis.axe.run());
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`)),
          [],
          where,
        );
      };
      const player = new Player(page);
      await page.goto(url("library"));
      await importFile(page, "fixtures/rules.json");
      await page.locator('[data-part="subtract-wrong-on-one-input"][data-verdict]').waitFor();
      await audit("library");
      await page.goto(url());
      await audit("stages");
      for (const path of [...OTHER_PAGES, "play?stage=not", "play?stage=cpu8"]) {
        await page.goto(url(path));
        await page.locator("html[data-theme] h1").waitFor();
        await page.waitForLoadState("networkidle");
        await audit(path);
      }
      for (const stage of ["xor", "register8", "workbench"]) {
        await page.goto(url(`play?stage=${stage}`));
        await player.drag([0, 1], [3, 1]);
        await player.sees(stage === "workbench" ? "untested" : "wrong-output");
        await audit(stage);
      }
      await page.keyboard.press("?");
      await audit("shortcuts");
    });
  });
}
