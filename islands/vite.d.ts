// What Vite adds to modules.
interface ImportMeta {
  readonly env: { BASE_URL: string; SSR: boolean };
  glob(
    patterns: string[],
    options: { query: "?raw"; import: "default"; eager: true },
  ): Record<string, string>;
}
