// Whether the editor's memory stays flat over a long sitting, in Chromium.
import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { withBrowser } from "../../with-browser.ts";
import { importParts, openCopy } from "../../../e2e/support/library.ts";
import { Player } from "../../../e2e/support/player.ts";
import { readFixture } from "../../../lib/game/testing/fixtures.ts";
import { buildTestSite } from "../../build.ts";
import type { Figure } from "../measure.ts";

const BOARD = readFixture("rules").lookup("zero")!;
const EDITS = 5_000;
/** By then the history is full. */
const SETTLED_AFTER = 1_500;

async function* memory(page: Page): AsyncIterable<Figure> {
  const player = new Player(page), devtools = await page.context().newCDPSession(page);
  const heapAfter = async (edits: number): Promise<number> => {
    await page.evaluate(async (edits) => {
      for (let edit = 0; edit < edits; edit++) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "r", code: "KeyR", bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, edits);
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
  };
  const { x, y } = BOARD.design.placements.find(({ componentId }) => componentId === "relay-on")!;
  await player.click([x, y]);
  const settled = await heapAfter(SETTLED_AFTER), last = await heapAfter(EDITS - SETTLED_AFTER);
  assert(await player.button("Undo").isEnabled(), "Nothing was edited.");
  yield { what: `Heap after ${SETTLED_AFTER} edits`, value: settled, unit: "MB" };
  yield {
    what: `Heap after ${EDITS} edits, against that`,
    value: last / settled,
    unit: "×",
    goal: { atMost: 1.1 },
  };
}

export default async function (): Promise<Figure[]> {
  assert(buildTestSite());
  let figures: Figure[] = [];
  await withBrowser(async ({ page, url }) => {
    await page.goto(url("library"));
    await importParts(page, [BOARD]);
    await openCopy(page, BOARD.id);
    figures = await Array.fromAsync(memory(page));
  });
  return figures;
}
