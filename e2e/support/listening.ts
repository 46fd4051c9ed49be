import type { Page } from "@playwright/test";

/** The result says how many sounds the page has started. */
export async function listenTo(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    const counter = Object.assign(globalThis, { sounds: 0 });
    AudioBufferSourceNode.prototype.start = function () {
      counter.sounds++;
      start.call(this);
    };
  });
  return () => page.evaluate(() => Reflect.get(globalThis, "sounds"));
}
