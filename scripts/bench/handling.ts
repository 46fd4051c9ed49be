// What a player does to a board, as real input.
import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { type At, Player } from "../../e2e/support/player.ts";
import { CELL, strokesOf } from "../../islands/board/strokes.ts";
import type { Circuit } from "../../lib/game/circuit.ts";

export type Stroke = [from: At, to: At];
export type Acts = Record<string, () => Promise<void>>;

const nextFrame = (page: Page): Promise<unknown> => page.evaluate(() => new Promise(requestAnimationFrame));

/** Strokes along a board's ten longest wires, which erase them. A board full of parts has no room for new ones. */
export function alongLongestWires(circuit: Circuit): Stroke[] {
  const cells = Array.from(strokesOf(circuit).ends, (units) => Math.floor(units / CELL)),
    strokes: Stroke[] = [];
  for (let i = 0; i < cells.length; i += 4) {
    const [left, top, right, bottom] = cells.slice(i, i + 4),
      [across, down] = top === bottom ? [2, 0] : [0, 2];
    strokes.push([[left + across, top + down], [right - across, bottom - down]]);
  }
  const length = ([from, to]: Stroke): number => to[0] - from[0] + to[1] - from[1];
  return strokes.sort((a, b) => length(b) - length(a)).slice(0, 10);
}

/** In order, as each leaves the board and the view for the next. */
export function editing(page: Page, strokes: Stroke[]): Acts {
  const player = new Player(page), { mouse } = page;
  const wheel = async (turns: number, deltaY: number): Promise<void> => {
    await mouse.move(700, 450);
    for (let turn = 0; turn < turns; turn++) await mouse.wheel(0, deltaY);
    // The board is drawn afresh once the zoom stands still.
    await page.waitForTimeout(300);
  };
  const pan = async (): Promise<void> => {
    await mouse.move(600, 400);
    await mouse.down({ button: "middle" });
    await mouse.move(800, 550, { steps: 60 });
    await mouse.move(600, 400, { steps: 60 });
    await mouse.up({ button: "middle" });
  };
  return {
    async toggling() {
      for (let flip = 0; flip < 120; flip++) {
        await page.keyboard.press("Enter");
        await nextFrame(page);
      }
    },
    async "drawing and saving"() {
      for (const stroke of strokes) {
        const [from, to] = await player.pixels(...stroke);
        await mouse.move(from.x, from.y);
        await mouse.down();
        await mouse.move(to.x, to.y, { steps: 24 });
        await mouse.up();
      }
      assert(await page.locator('button[aria-label="Undo"]').isEnabled(), "Nothing was drawn.");
    },
    "panning, whole": pan,
    async zooming() {
      await wheel(40, -20);
      await wheel(40, 20);
      await wheel(20, -20);
    },
    "panning, zoomed in": pan,
  };
}
