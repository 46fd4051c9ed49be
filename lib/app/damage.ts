import { LEGACY_KEY, LEGACY_PICKED_UP } from "../save/entries.ts";
import { type Damaged } from "../save/library.ts";
import type { Dump } from "../save/store.ts";
import type { App } from "./app.ts";

const LONGEST_PAUSE_MS = 8;

export interface Damage {
  boards: Damaged[];
  /** Every entry that can't be read in full, those of `boards` among them. */
  entries: Dump;
}

/** A large library takes seconds to unpack, so it is done a few boards at a time. */
export async function findDamage({ save, surroundings: { clock } }: App): Promise<Damage> {
  const library = save.library.peek(), { entries } = save.store;
  let restedAt = clock.now();
  for (const board of [...library.parts.values(), ...library.drafts.values()]) {
    board.whole();
    if (clock.now() - restedAt < LONGEST_PAUSE_MS) continue;
    await new Promise<void>((resolve) => clock.after(0, resolve));
    restedAt = clock.now();
  }
  const boards = library.damagedBoards;
  const found: Dump = [...library.damaged];
  for (const { key } of boards) found.push([key, entries.get(key) ?? ""]);
  const legacy = entries.storage?.getItem(LEGACY_KEY);
  if (legacy && entries.get(LEGACY_PICKED_UP) === "partly") found.push([LEGACY_KEY, legacy]);
  return { boards, entries: found };
}
