import type { JSX } from "preact";
import { Demo } from "../board/Demo.tsx";
import { pageUrl } from "../kit/links.ts";
import { text } from "../kit/text.ts";
import { Shell } from "../kit/Shell.tsx";

export function Missing(): JSX.Element {
  const t = text.value.shell;
  return (
    <Shell page="404" title={t.missing.title}>
      <main class="sheet">
        <div class="empty">
          <h1>{t.missing.title}</h1>
          <Demo idea="undriven" caption={t.missing.about} />
          <a class="button primary" href={pageUrl()}>{t.stages}</a>
        </div>
      </main>
    </Shell>
  );
}
