import { type Signal, signal } from "@preact/signals-core";
import { type Notation, NOTATIONS } from "../inspect/number-text.ts";
import type { Entries } from "../save/entries.ts";

/** Preferences, as plain text. They are never exported, and are dropped if they don't fit. */
export class Settings {
  readonly notation: Signal<Notation>;

  constructor(readonly entries: Entries) {
    this.notation = signal(NOTATIONS.find((name) => name === this.recall("notation")) ?? "decimal");
  }

  recall(name: string): string | undefined {
    return this.entries.get(`setting/${name}`);
  }

  remember(name: string, value: string): void {
    this.entries.trySet(`setting/${name}`, value);
  }

  setNotation(chosen: Notation): void {
    this.notation.value = chosen;
    this.remember("notation", chosen);
  }
}
