import { computed, signal } from "@preact/signals";
import type { Localised } from "../../lib/i18n/language.ts";
import type { GameText } from "../../stages/text.ts";

/** Set before anything is rendered. */
export const text = signal<GameText>(undefined!);
export const language = computed(() => text.value.language);
/** For text that has a table of its own. */
export const tableOf = <Table>(tables: Localised<Table>): Table => tables[language.value];
