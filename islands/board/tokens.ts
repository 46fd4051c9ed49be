export type Theme = "light" | "dark";

/** The design tokens of one theme, by name, for what is drawn without the page's styles. */
export function tokensOf(theme: Theme): Map<string, string> {
  const [sheet] = Object.values(
    import.meta.glob(["../styles/tokens.css"], { query: "?raw", import: "default", eager: true }),
  );
  const declared = sheet.matchAll(/--([\w-]+): (?:light-dark\(([^,]+), ([^)]+)\)|([^;]+));/g);
  return new Map(
    Array.from(
      declared,
      ([, name, light, dark, plain]) => [name, plain ?? (theme === "dark" ? dark : light)],
    ),
  );
}
