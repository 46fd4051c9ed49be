import assert from "node:assert/strict";
import { serveSite } from "../../cli/site-server.ts";
import { browserTest, withBrowser } from "./index.ts";
import { TEST_SITE } from "./site.ts";

const test = (name, fn) => Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });

browserTest("profiles share no storage", async ({ page, url, newProfile }) => {
  assert.equal((await page.goto(url())).status(), 200);
  await page.evaluate(() => localStorage.setItem("mark", "1"));
  const other = await newProfile({ locale: "ja-JP" });
  await other.goto(url());
  assert.deepEqual(await other.evaluate(() => [localStorage.getItem("mark"), navigator.language]), [
    null,
    "ja-JP",
  ]);
});

test("a page error fails a browser test", () =>
  assert.rejects(
    withBrowser(async ({ page, url }) => {
      await page.goto(url());
      await Promise.all([page.waitForEvent("pageerror"), page.evaluate("reportError(new Error('boom'))")]);
    }),
    /Page error: .*boom/,
  ));

test("a request to another origin fails a browser test", async () => {
  const other = await serveSite(TEST_SITE.folder, 0);
  try {
    await assert.rejects(
      withBrowser(async ({ page }) => {
        // A blank page, since the site's own policy would stop the request first.
        await page.evaluate((address) => fetch(address).catch(() => {}), other.url);
      }),
      { message: `Request outside the site: ${other.url}` },
    );
  } finally {
    other.server.close();
  }
});
