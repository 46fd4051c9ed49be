export const LANGUAGES = ["en", "ja"] as const;
export type Language = typeof LANGUAGES[number];
export type Localised<T = string> = Record<Language, T>;

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Localised = { en: "English", ja: "日本語" };

/** The first of some BCP 47 tags that we speak. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const primaries = preferred.map((tag) => tag.split("-")[0].toLowerCase());
  return primaries.find((primary): primary is Language => LANGUAGES.includes(primary as Language)) ?? "en";
}
