// The real site and a preview on one origin, as GitHub Pages serves them.
import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { viteBuild } from "../scripts/build.ts";
import { test, untilCached } from "./support/deploys.ts";
import { Player } from "./support/player.ts";
import { TEST_SITE } from "./support/site.ts";
import { solveNot } from "./support/solutions.ts";

test("after one visit the game works offline, and can be installed", async ({ page, url, siteFolder: folder }) => {
  await page.goto(url());
  await untilCached(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  for (const file of readdirSync(folder)) rmSync(join(folder, file), { recursive: true });
  await page.context().setOffline(true);
  await page.goto(url("play?stage=not"));
  const player = new Player(page);
  await player.button("Hint 1 of 3").click();
  await page.locator(".hints li").waitFor();
  await solveNot(player);
  await player.register();
});

const PREVIEW = "pr-preview/7/";
const buildPreview = (folder) =>
  assert(
    viteBuild([`--outDir=${join(folder, PREVIEW)}`, "--emptyOutDir"], {
      BASE_URL: TEST_SITE.basePath + PREVIEW,
      PREVIEW: "1",
    }),
  );

test("a preview never writes the real save, and is never served from its cache", async ({ page, url, siteFolder }) => {
  buildPreview(siteFolder);
  await page.goto(url("play?stage=not"));
  await untilCached(page);
  const player = new Player(page),
    real = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  await player.drag([0, 0], [2, 0]);
  await page.waitForFunction(() => localStorage.length > 0);
  // The real page may still be fetching scripts of its own.
  await page.goto(url("favicon.svg"));
  const before = await real(), fromCache = [];
  page.on("response", (response) => response.fromServiceWorker() && fromCache.push(response.url()));

  await page.goto(url(`${PREVIEW}play?stage=not`));
  await solveNot(player);
  await player.register();
  await page.reload();
  await player.sees("pass");
  assert.equal(await real(), before);
  assert.deepEqual(fromCache, []);
  assert.equal(
    await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
    1,
  );
});
