import { serveSite } from "../../cli/site-server.ts";
import { expect, test } from "./index.ts";
import { TEST_SITE } from "./site.ts";
import { blockIndexedDb, fillStorage, freeStorage, putInStorage } from "./storage.ts";

test("profiles share no storage", async ({ page, url, newProfile }) => {
  await page.goto(url());
  await putInStorage(page, { mark: "1" });
  const other = await newProfile({ locale: "ja-JP" });
  await other.goto(url());
  expect(await other.evaluate(() => [localStorage.getItem("mark"), navigator.language, innerWidth]))
    .toEqual([null, "ja-JP", 1440]);
});

test("a page error and a request to another origin are faults", async ({ page, faults }) => {
  const other = await serveSite(TEST_SITE.folder, 0);
  // On a blank page, since the site's own policy would stop the request first.
  await page.evaluate((address) => fetch(address).catch(() => {}), other.url);
  other.server.close();
  await page.evaluate("reportError(new Error('boom'))");
  await expect.poll(() => faults)
    .toEqual([`Request outside the site: ${other.url}`, expect.stringMatching(/Page error: .*boom/)]);
  faults.length = 0;
});

test("storage can be filled and freed, and IndexedDB blocked alone", async ({ page, url }) => {
  await blockIndexedDb(page);
  await page.goto(url("favicon.svg"));
  await expect(page.evaluate("indexedDB")).rejects.toThrow("Access is denied");
  await fillStorage(page);
  await expect(putInStorage(page, { a: "1" })).rejects.toThrow("quota");
  await freeStorage(page);
  await putInStorage(page, { a: "1" });
});
