// The page's language and theme.
import { effect, signal } from "@preact/signals";
import { chooseLanguage, type Language } from "../../lib/i18n/language.ts";
import { type GameText, loadGameText } from "../../stages/text.ts";
import { app } from "./app.ts";
import { language, text } from "./text.ts";

export const theme = signal<"light" | "dark">("light");

const loadPageText = (language: Language): Promise<GameText> =>
  loadGameText(language, new URLSearchParams(location.search).get("stage") ?? undefined);

export async function loadChosenLanguage(): Promise<void> {
  text.value = await loadPageText(
    chooseLanguage([app.settings.recall("language") ?? "", ...navigator.languages]),
  );
}

export function applyAppearance(): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = (): void => {
    const chosen = app.settings.recall("theme");
    theme.value = (chosen ? chosen === "dark" : systemIsDark.matches) ? "dark" : "light";
  };
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  });
}

/** The last that was asked for, as two downloads may end in either order. */
let wanted: Language;

export async function setLanguage(chosen: Language): Promise<void> {
  wanted = chosen;
  app.settings.remember("language", chosen);
  const loaded = await loadPageText(chosen);
  if (chosen === wanted) text.value = loaded;
}

export function toggleTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  app.settings.remember("theme", theme.value);
}
