import { batch, effect, signal } from "@preact/signals";
import { type Notation, NOTATIONS } from "../../lib/inspect/number-text.ts";
import { chooseLanguage, type Language, type Localised } from "../../lib/i18n/language.ts";
import type { Entries } from "../../lib/save/entries.ts";
import { type GameText, loadGameText } from "../../stages/text.ts";

export const language = signal<Language>("en");
/** Set before anything is rendered. */
export const text = signal<GameText>(undefined!);
/** For text that has a table of its own. */
export const tableOf = <Table>(tables: Localised<Table>): Table => tables[language.value];
export const theme = signal<"light" | "dark">("light");

export const notation = signal<Notation>("decimal");

let entries: Entries | undefined;

export const recall = (name: string): string | undefined => entries?.get(`setting/${name}`);

export function remember(name: string, value: string): void {
  entries?.trySet(`setting/${name}`, value);
}

export async function loadSettings(from: Entries): Promise<void> {
  entries = from;
  await speak(chooseLanguage([recall("language") ?? "", ...navigator.languages]));
  notation.value = NOTATIONS.find((name) => name === recall("notation")) ?? "decimal";
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = (): void => {
    const chosen = recall("theme");
    theme.value = (chosen ? chosen === "dark" : systemIsDark.matches) ? "dark" : "light";
  };
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  });
}

async function speak(chosen: Language): Promise<void> {
  const table = await loadGameText(chosen);
  batch(() => {
    language.value = chosen;
    text.value = table;
  });
}

export function setLanguage(chosen: Language): Promise<void> {
  remember("language", chosen);
  return speak(chosen);
}

export function toggleTheme(): void {
  remember("theme", theme.value = theme.value === "dark" ? "light" : "dark");
}

export function setNotation(chosen: Notation): void {
  remember("notation", notation.value = chosen);
}
