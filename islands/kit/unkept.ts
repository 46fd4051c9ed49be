import { signal } from "@preact/signals";
import type { Discard } from "../../lib/app/bin.ts";

/** What the bin couldn't keep, while the player is asked whether to delete it all the same. */
export const unkept = signal<{ thing: Discard; deleted?(): void } | undefined>(undefined);
