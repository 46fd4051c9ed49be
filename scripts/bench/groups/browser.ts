// The editor on the built site, in Chromium.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { withBrowser } from "../../with-browser.ts";
import { importParts, openCopy } from "../../../e2e/support/library.ts";
import { type At, Player } from "../../../e2e/support/player.ts";
import { blankBoard } from "../../../lib/editor/border.ts";
import { makePart, type Part } from "../../../lib/game/model.ts";
import { STAGES } from "../../../stages/index.ts";
import { buildTestSite } from "../../build.ts";
import { CPU, manyCpus } from "../boards.ts";
import { type Figure, median } from "../measure.ts";

/** The time between frames while something is done. A frame isn't begun until the last is drawn, so it covers paint. */
async function* frames(
  page: Page,
  what: string,
  hasGoals: boolean,
  act: () => Promise<void>,
): AsyncIterable<Figure> {
  const watch = await page.evaluateHandle(() => {
    const seen = { times: [] as number[], tasks: [] as number[], isOver: false };
    const observer = new PerformanceObserver((list) =>
      seen.tasks.push(...list.getEntries().map((task) => task.duration))
    );
    observer.observe({ type: "longtask" });
    requestAnimationFrame(function frame() {
      seen.times.push(performance.now());
      if (seen.isOver) observer.disconnect();
      else requestAnimationFrame(frame);
    });
    return seen;
  });
  await act();
  const { times, tasks } = await watch.evaluate((seen) => Object.assign(seen, { isOver: true }));
  const gaps = times.slice(1).map((time, i) => time - times[i]).sort((a, b) => a - b);
  yield {
    what: `${what}, frame at the 95th percentile`,
    value: gaps[Math.floor(gaps.length * 0.95)],
    unit: "ms",
    goal: hasGoals ? { atMost: 33 } : undefined,
  };
  yield {
    what: `${what}, longest task over 50 ms`,
    value: Math.max(0, ...tasks),
    unit: "ms",
    goal: hasGoals ? { atMost: 0 } : undefined,
  };
}

async function* handling(
  page: Page,
  name: string,
  hasGoals: boolean,
  strokeAt: (stroke: number) => At,
): AsyncIterable<Figure> {
  const player = new Player(page), { mouse } = page;
  await player.sees("pass");
  yield* frames(page, `${name}: toggling`, hasGoals, async () => {
    await page.getByRole("textbox", { name: "i", exact: true }).fill("0x83");
    await player.button("clk").focus();
    for (let flip = 0; flip < 120; flip++) {
      await page.keyboard.press("Enter");
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  });
  yield* frames(page, `${name}: drawing and saving`, hasGoals, async () => {
    for (let stroke = 0; stroke < 10; stroke++) {
      const [x, y] = strokeAt(stroke), [from, to] = await player.pixels([x, y], [x + 20, y + 4]);
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 24 });
      await mouse.up();
    }
  });
  assert(await player.button("Undo").isEnabled(), "Nothing was drawn.");
  for (const zoom of ["whole", "zoomed in"]) {
    yield* frames(page, `${name}: panning, ${zoom}`, hasGoals, async () => {
      await mouse.move(600, 400);
      await mouse.down({ button: "middle" });
      await mouse.move(800, 550, { steps: 60 });
      await mouse.move(600, 400, { steps: 60 });
      await mouse.up({ button: "middle" });
    });
    for (let step = 0; step < 3; step++) await player.button("Zoom in").click();
    await page.waitForTimeout(500);
  }
}

/** From a key press in the search box to the frame that shows its result. */
async function searchingParts(page: Page, url: string): Promise<Figure> {
  await page.goto(url);
  const search = page.getByRole("searchbox"), times: number[] = [];
  for (let i = 0; i < 21; i++) {
    times.push(
      await search.evaluate(async (field: HTMLInputElement, typed) => {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        field.value = typed;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - start;
      }, `part ${i + 10}`),
    );
    await page.locator(".palette-item", { hasText: new RegExp(`part \\d*${i + 10}`) }).first().waitFor();
  }
  return {
    what: "Searching a palette of 500 parts, a key to its frame",
    value: median(times),
    unit: "ms",
    goal: { atMost: 33 },
  };
}

/** Each has a size of its own, so that none is taken for a copy. */
const manyParts = (count: number): Part[] =>
  Array.from({ length: count }, (_, i) => {
    const stage = STAGES[i % STAGES.length], size = { width: 8 + Math.floor(i / STAGES.length), height: 8 };
    return makePart(
      { id: `part ${i}`, name: `part ${i}`, stageId: stage.id, createdAt: CPU.createdAt },
      blankBoard(stage, size),
    );
  });

export default async function (): Promise<Figure[]> {
  assert(buildTestSite());
  const figures: Figure[] = [];
  const take = async (found: AsyncIterable<Figure>): Promise<unknown> =>
    figures.push(...await Array.fromAsync(found));
  await withBrowser(async ({ page, url }) => {
    const scripts: Promise<Uint8Array>[] = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
    await page.goto(url("play?stage=not"));
    await new Player(page).sees("wrong-output");
    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    page.removeAllListeners("response");
    figures.push({
      what: "The editor's first load of script, worker included",
      value: bytes / 1000,
      unit: "kB gzip",
      goal: { atMost: 120 },
    });

    const ten = makePart({ ...CPU, id: "ten", name: "ten" }, manyCpus(10));
    await page.goto(url("library"));
    await importParts(page, [CPU, ten]);
    await page.locator('[data-part="ten"][data-verdict="pass"]').waitFor();
    const open = async (id: string): Promise<void> => {
      await page.goto(url("library"));
      await openCopy(page, id);
    };
    await open(CPU.id);
    await take(handling(page, "CPU", true, (stroke) => [20 + stroke * 5, 10 + stroke * 9]));
    await open("ten");
    await take(handling(page, "Ten CPUs", false, (stroke) => [20 + stroke * 30, ten.height - 30]));

    await page.goto(url("library"));
    await importParts(page, manyParts(500));
    await page.locator(".part-card:not([data-verdict])").first().waitFor({ state: "detached" });
    figures.push(await searchingParts(page, url("play?stage=cpu8")));
  });
  return figures;
}
