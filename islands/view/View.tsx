import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { incomingLink } from "../../lib/browser/incoming.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import type { FileProblem } from "../../lib/save/json.ts";
import { asShared, type Save } from "../../lib/save/save.ts";
import { pageUrl } from "../shell/links.ts";
import { receive } from "../shell/receive.ts";
import { tableOf, text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { SharedPack } from "./SharedPack.tsx";
import { SharedPart } from "./SharedPart.tsx";

const opened = signal<{ save: Save } | { problem: FileProblem } | undefined>(undefined);

export async function openLink(): Promise<void> {
  const received = await receive(incomingLink(location.hash));
  if ("problem" in received) opened.value = received;
  else if (!received.save.parts.length && !received.save.packs?.length) {
    opened.value = { problem: { code: "empty" } };
  } else opened.value = { save: asShared({ ...received.save, drafts: [] }) };
}

/** What a link carries, live and read-only. */
export function View(): JSX.Element {
  const state = opened.value, t = tableOf(KEEPING_TEXT).view;
  const save = state && "save" in state ? state.save : undefined;
  return (
    <Shell page="view" title={save?.parts.at(-1)?.name}>
      {save && !save.parts.length
        ? <SharedPack pack={save.packs![0]} />
        : save
        ? <SharedPart key={save} save={save} />
        : (
          <main class="sheet">
            {state && "problem" in state && (
              <>
                <h1>{t.unreadable}</h1>
                <p role="alert">{describeFileProblem(text.value, state.problem)}</p>
                <a class="button primary" href={pageUrl()}>{text.value.shell.stages}</a>
              </>
            )}
          </main>
        )}
    </Shell>
  );
}
