import { computed, effect, signal } from "@preact/signals";
import { type Notation, NOTATIONS } from "../../lib/editor/number-text.ts";
import { chooseLanguage, type Language } from "../../lib/i18n/language.ts";
import { TEXT } from "../../lib/i18n/text.ts";
import type { Entries } from "../../lib/save/entries.ts";

export const language = signal<Language>("en");
export const text = computed(() => TEXT[language.value]);
export const theme = signal<"light" | "dark">("light");

export const notation = signal<Notation>("decimal");

let entries: Entries | undefined;

export const recall = (name: string): string | undefined => entries?.get(`setting/${name}`);

export function remember(name: string, value: string): void {
  entries?.trySet(`setting/${name}`, value);
}

export function loadSettings(from: Entries): void {
  entries = from;
  language.value = chooseLanguage([recall("language") ?? "", ...navigator.languages]);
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

export function setLanguage(chosen: Language): void {
  remember("language", language.value = chosen);
}

export function toggleTheme(): void {
  remember("theme", theme.value = theme.value === "dark" ? "light" : "dark");
}

export function setNotation(chosen: Notation): void {
  remember("notation", notation.value = chosen);
}
