import { saveOfPart } from "../lib/save/save.ts";
import { findReference } from "../stages/references.ts";
import { expect, test } from "./support/index.ts";
import { listenTo } from "./support/listening.ts";
import { openWith, partEntries } from "./support/saves.ts";

const depthOf = async (page) => Number(await page.getByRole("slider").inputValue());
const pictureOf = (page) => page.locator(".showcase canvas").evaluate((canvas) => canvas.toDataURL());

async function isMoving(page) {
  const before = await pictureOf(page);
  await page.waitForTimeout(1300);
  return before !== await pictureOf(page);
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the CPU works while it is in view, and is silent until it is touched", async ({ page, url }) => {
    const sounds = await listenTo(page);
    await page.goto(url());
    await page.getByRole("heading", { level: 1 }).click();
    await expect(page.locator(".showcase output")).toHaveText(/^(3|5|8|13|21)$/);
    expect(await sounds()).toBe(0);
    await page.locator(".showcase canvas").click();
    await expect.poll(sounds).toBeGreaterThan(2);
    await page.locator(".stage-card").last().scrollIntoViewIfNeeded();
    await page.waitForTimeout(500);
    const heard = await sounds();
    expect([await isMoving(page), await sounds()]).toEqual([false, heard]);
    await page.locator(".showcase canvas").scrollIntoViewIfNeeded();
    await expect.poll(sounds).toBeGreaterThan(heard);
  });

  test("a returning player sees their own machine at work, and one score", async ({ page, url }) => {
    await openWith(page, url, "", partEntries(...saveOfPart(findReference("par:add8"), findReference).parts));
    await page.getByRole("img", { name: /^Your .*ADD/ }).waitFor();
    await expect.poll(() => isMoving(page)).toBe(true);
    await expect(page.locator(".headline-score dt")).toHaveText(["Stages cleared"]);
  });
});

test("the CPU is still under reduced motion, and the wheel zooms it without trapping the page", async ({ page, url }) => {
  await page.goto(url());
  await page.locator(".showcase canvas[data-opening]").hover();
  await expect.poll(() => isMoving(page)).toBe(false);
  const whole = await pictureOf(page);
  await page.mouse.wheel(0, -100);
  await expect.poll(() => depthOf(page)).toBeGreaterThan(0);
  await expect.poll(async () => await pictureOf(page) === whole).toBe(false);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => depthOf(page)).toBe(0);
  await expect.poll(async () => {
    await page.mouse.wheel(0, 100);
    return page.evaluate(() => scrollY);
  }).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test("two fingers zoom the CPU, and one scrolls the page", async ({ page, url }) => {
    await page.goto(url());
    await expect(page.getByRole("link", { name: "Start with one relay" })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("slider")).toBeInViewport();
    const browser = await page.context().newCDPSession(page);
    async function stroke(fingersAt) {
      for (let step = 0; step < 8; step++) {
        const type = step ? "touchMove" : "touchStart";
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints: fingersAt(step * 12) });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await stroke((moved) => [{ x: 170 - moved, y: 370 - moved / 2 }, { x: 200 + moved, y: 390 + moved / 2 }]);
    await expect.poll(() => depthOf(page)).toBeGreaterThan(20);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await stroke((moved) => [{ x: 180, y: 440 - moved }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});
