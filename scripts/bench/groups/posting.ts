// From pressing Share to a finished GIF, on the built site in Chromium.
import assert from "node:assert/strict";
import { decode } from "modern-gif";
import { sendButton, shareButton, withInsides } from "../../../e2e/support/posting.ts";
import { downloadFrom, openWith, partEntries } from "../../../e2e/support/saves.ts";
import { MAX_BYTES } from "../../../lib/posting/animate.ts";
import { buildTestSite } from "../../build.ts";
import { withBrowser } from "../../with-browser.ts";
import type { Figure } from "../measure.ts";

const BOARDS = ["par:not", "par:add8", "par:ram4", "par:cpu8", "record:cpu8"];

export default async function (): Promise<Figure[]> {
  assert.ok(buildTestSite());
  const figures: Figure[] = [];
  await withBrowser(async ({ page, url }) => {
    await openWith(page, url, "library", partEntries(...withInsides(...BOARDS)));
    await page.locator(".part-card").first().waitFor();
    await page.locator(".part-card:not([data-verdict])").first().waitFor({
      state: "detached",
      timeout: 120_000,
    });
    for (const id of BOARDS) {
      await shareButton(page, id).focus();
      const tasks = await page.evaluateHandle(() => {
        const durations: number[] = [];
        new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration)))
          .observe({ type: "longtask" });
        return durations;
      });
      const start = performance.now();
      await page.keyboard.press("Enter");
      await page.waitForFunction(() => document.querySelector('.post[data-state="made"]'));
      const seconds = (performance.now() - start) / 1000, longest = Math.max(0, ...await tasks.jsonValue());
      const bytes = new Uint8Array((await downloadFrom(sendButton(page))).buffer);
      assert.ok(decode(bytes).frames.length > 1);
      figures.push(
        { what: `${id}: time to make its GIF`, value: seconds, unit: "s", goal: { atMost: 5 } },
        { what: `${id}: its size`, value: bytes.length / 1e6, unit: "MB", goal: { atMost: MAX_BYTES / 1e6 } },
        { what: `${id}: the page's longest task over 50 ms`, value: longest, unit: "ms" },
      );
      await page.keyboard.press("Escape");
    }
  });
  return figures;
}
