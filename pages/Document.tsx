import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";
import type { ComponentType } from "preact";
import { renderToString } from "preact-render-to-string";
import { rescue } from "../islands/kit/rescue.ts";
import { text } from "../islands/kit/text.ts";
import { documentTitle } from "../islands/kit/Shell.tsx";
import { TEXT } from "../lib/i18n/text.ts";
import { PREFIX } from "../lib/save/entries.ts";
import { RAW_FORMAT } from "../lib/save/raw.ts";
import { TASKS } from "../stages/generated/en/tasks.ts";
import type { GameText } from "../stages/text.ts";

const RESCUE = `(${rescue})(${JSON.stringify(PREFIX)}, ${JSON.stringify(RAW_FORMAT)})`;

/** WebAssembly runs compiled circuits. Inline styles are the build's own and the code editor's. */
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${base64.encode(sha256(utf8ToBytes(RESCUE)))}'`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Sites that unfurl a link need a whole URL. */
const SOCIAL_PREVIEW = "https://cpu.kbn.one/social.png";

const ENGLISH: GameText = { ...TEXT.en, language: "en", tasks: TASKS };

interface Page {
  /** The folder of islands/ whose main.ts takes the page over. */
  island: string;
  View: ComponentType;
  title?: string;
}

export function renderPage({ island, View, title }: Page): string {
  text.value = ENGLISH;
  return "<!doctype html>" + renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="theme-color" content="#1c2622" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="description" content={TEXT.en.home.pitch} />
        <meta property="og:title" content={documentTitle(title)} />
        <meta property="og:description" content={TEXT.en.home.pitch} />
        <meta property="og:image" content={SOCIAL_PREVIEW} />
        <meta name="twitter:card" content="summary_large_image" />
        <title>{documentTitle(title)}</title>
        <link rel="icon" href="/favicon.svg" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        {/* deno-lint-ignore react-no-danger */}
        <script dangerouslySetInnerHTML={{ __html: RESCUE }} />
        <script type="module" src={`/islands/${island}/main.ts`} />
      </head>
      <body>
        <noscript>{Object.values(TEXT).map(({ shell }) => shell.needsScript).join(" ")}</noscript>
        <div id="app">
          <div id="rescue" role="alert" hidden>
            {Object.entries(TEXT).map(([language, { shell }]) => (
              <p key={language} class="warning" lang={language}>
                {shell.loadFailed} <button type="button" data-rescue="retry">{shell.retry}</button>{" "}
                <button type="button" data-rescue="export">{shell.exportNow}</button>
              </p>
            ))}
          </div>
          {/* Until the script takes over, a press on a button would be lost. */}
          <fieldset class="starting" disabled>
            <View />
          </fieldset>
        </div>
      </body>
    </html>,
  );
}
