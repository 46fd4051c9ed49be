import type { Locator, Page } from "@playwright/test";

/** A cell as [x, y]. Pins are at -1 and at the width or height. */
export type At = [number, number];

/** Plays the editor with nothing but the pointer and the keyboard. */
export class Player {
  constructor(readonly page: Page) {}

  get surface(): Locator {
    return this.page.locator(".viewport .surface").first();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async size(): Promise<At> {
    const label = await this.page.locator(".viewport .pane").first().getAttribute("aria-label");
    return label!.match(/\d+/g)!.slice(0, 2).map(Number) as At;
  }

  /** The middles of some cells, on the screen. */
  async pixels(...cells: At[]): Promise<{ x: number; y: number }[]> {
    await this.surface.waitFor();
    const { a: scale, e: left, f: top, cell } = await this.surface.evaluate((rect: SVGRectElement) => {
      const { a, e, f } = rect.getScreenCTM()!;
      return { a, e, f, cell: 40 };
    });
    return cells.map(([x, y]) => ({ x: left + (x + 0.5) * cell * scale, y: top + (y + 0.5) * cell * scale }));
  }

  /** Where a pin is now. */
  pin(name: string): Promise<At> {
    return this.page.locator(`.viewport [data-pin="${name}"]`).evaluate((pin: SVGGElement): At => {
      const { e, f } = pin.transform.baseVal[0].matrix;
      return [Math.floor(e / 40), Math.floor(f / 40)];
    });
  }

  async resize(width: number, height: number): Promise<void> {
    for (const [name, cells] of [["Width", width], ["Height", height]] as const) {
      await this.page.getByRole("spinbutton", { name }).fill(String(cells));
      await this.page.getByRole("spinbutton", { name }).blur();
    }
  }

  async hover(cell: At): Promise<void> {
    const [{ x, y }] = await this.pixels(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell: At): Promise<void> {
    const [{ x, y }] = await this.pixels(cell);
    await this.page.mouse.click(x, y);
  }

  /** Jumps from corner to corner, as a fast hand does. */
  async drag(...cells: At[]): Promise<void> {
    const [first, ...rest] = await this.pixels(...cells);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Takes something from the palette, presses some keys, and clicks where its middle is to go. */
  async place(name: string | RegExp, middle: At, keys = ""): Promise<void> {
    await this.page.locator(".palette").getByRole("button", { name }).first().click();
    await this.hover(middle);
    for (const key of keys) await this.page.keyboard.press(key);
    await this.click(middle);
    await this.page.keyboard.press("Escape");
  }

  async skipTutorial(): Promise<void> {
    await this.surface.waitFor();
    if (await this.page.locator(".coach").count()) await this.button("Skip").click();
  }

  async sees(verdict: string): Promise<void> {
    await this.page.locator(`.verdict[data-verdict="${verdict}"]`).waitFor({ state: "attached" });
  }

  async register(): Promise<void> {
    await this.sees("pass");
    await this.button("Register as part").click();
    await this.page.getByRole("dialog").waitFor();
  }
}
