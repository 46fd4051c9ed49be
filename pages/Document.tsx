import type { ComponentType } from "preact";
import { renderToString } from "preact-render-to-string";
import { documentTitle } from "../islands/shell/Shell.tsx";
import { TEXT } from "../lib/i18n/text.ts";

interface Page {
  /** The folder of islands/ whose main.ts takes the page over. */
  island: string;
  View: ComponentType;
  title?: string;
}

export function renderPage({ island, View, title }: Page): string {
  return "<!doctype html>" + renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="description" content={TEXT.en.home.pitch} />
        <title>{documentTitle(title)}</title>
        <link rel="icon" href="/favicon.svg" />
        <script type="module" src={`/islands/${island}/main.ts`} />
      </head>
      <body>
        <noscript>{Object.values(TEXT).map(({ shell }) => shell.needsScript).join(" ")}</noscript>
        <div id="app">
          <View />
        </div>
      </body>
    </html>,
  );
}
