// The real site and a preview on one origin, as GitHub Pages serves them.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { viteBuild } from "../scripts/build.ts";
import { test as base } from "./support/index.ts";
import { Player } from "./support/player.ts";
import { TEST_SITE } from "./support/site.ts";
import { solveNot } from "./support/solutions.ts";

/** Each test deploys over a copy of its own. */
const test = base.extend({
  serviceWorkers: "allow",
  // deno-lint-ignore no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  siteFolder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "relay-cpu-"));
    cpSync(TEST_SITE.folder, folder, { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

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

test("a new deploy reaches an open tab with no broken page and no lost stroke", async ({ page, url, siteFolder: folder }) => {
  await page.goto(url("play?stage=not"));
  await untilCached(page);
  await page.reload();
  const player = new Player(page);

  // In the new build a script that the tab hasn't loaded yet has another name.
  const hints = readdirSync(join(folder, "assets")).find((file) => file.startsWith("all-hints"));
  renameSync(join(folder, "assets", hints), join(folder, "assets", "new-hints.js"));
  for (const file of readdirSync(folder, { recursive: true }).filter((file) => /\.(js|html)$/.test(file))) {
    const text = readFileSync(join(folder, file), "utf8").replaceAll(hints, "new-hints.js").replace(
      "<html",
      "<html data-new",
    );
    writeFileSync(
      join(folder, file),
      file === "sw.js" ? text.replace(/revision:(null|"\w+")/g, 'revision:"new"') : text,
    );
  }
  await page.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
  await page.getByText("A new version of the game is ready").waitFor();
  await player.button("Hint 1 of 3").click();
  await page.locator(".hints li").waitFor();

  await player.drag([-1, 1], [5, 1]);
  await player.button("Update").click();
  await page.locator("html[data-new] [data-pin='out'].low").waitFor();
  await page.locator(".hints li").waitFor();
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
