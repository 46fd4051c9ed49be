/** Each language's name for itself, by the name of its folders. After a change, run `npm run records`. */
export const LANGUAGE_NAMES = {
  en: "English",
  ja: "日本語",
};

export type Language = keyof typeof LANGUAGE_NAMES;
export type Localised<T = string> = Record<Language, T>;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The first of some BCP 47 tags that we speak. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const primaries = preferred.map((tag) => tag.split("-")[0].toLowerCase());
  return primaries.find((primary): primary is Language => LANGUAGES.includes(primary as Language)) ?? "en";
}
