import { Connections } from "../../lib/editor/pattern/connections.ts";
import { pointOf } from "../../lib/editor/pattern/testing.ts";
import { lookupIn } from "../../lib/game/model.ts";
import { readDraft, readPart } from "../../lib/save/stored.ts";
import { expect } from "./index.ts";
import { type At, Player } from "./player.ts";

/** A player who places parts, and joins their terminals by name. */
export class Builder extends Player {
  /** The board as it is stored, which says where its terminals are. */
  async board(): Promise<Connections> {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    const stored = (kind: string) =>
      entries.filter(([key]) => key.includes(`/${kind}/`)).map(([, raw]) => raw);
    const parts = lookupIn(stored("part").map((raw) => readPart(raw)!.whole()!));
    return new Connections(readDraft(stored("draft")[0])!.whole()!.design, { parts, maxSide: 256 });
  }

  async take(part: string): Promise<void> {
    await this.page.locator(".palette").getByRole("button", { name: new RegExp(`^${part} \\d+×`) }).click();
  }

  async cellsOf(pair: string): Promise<At[]> {
    const board = await this.board();
    return pair.trim().split(" ").map((name) => pointOf(board, name)).map(({ x, y }) => [x - 0.5, y - 0.5]);
  }

  /** Joins each pair, such as "a 0.a", and applies what is offered. */
  async connect(
    pairs: string,
    join = (cells: At[]) => this.drag(...cells),
    apply = () => this.page.keyboard.press("y"),
  ): Promise<void> {
    for (const pair of pairs.split(",")) {
      const { design } = await this.board();
      await join(await this.cellsOf(pair));
      // A wire that has to move others is itself an offer, which comes a moment later.
      await expect(async () => {
        while (await this.button("Apply").isVisible()) await apply();
        expect((await this.board()).design).not.toEqual(design);
      }).toPass({ timeout: 20_000 });
    }
  }
}
