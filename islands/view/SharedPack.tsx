import type { JSX } from "preact";
import { importSave } from "../../lib/app/importing.ts";
import { PACKS_TEXT } from "../../lib/i18n/generated/packs.ts";
import { type Pack, stageIdOf, textIn } from "../../lib/packs/pack.ts";
import { saveOfPacks } from "../../lib/save/save.ts";
import { app } from "../kit/app.ts";
import { Prose } from "../kit/controls.tsx";
import { pageUrl, stageUrl } from "../kit/links.ts";
import { describeUnstored } from "../kit/names.ts";
import { language, tableOf, text } from "../kit/text.ts";
import { SheetHead } from "../kit/SheetHead.tsx";
import { toast } from "../kit/toast.tsx";

export function SharedPack({ pack }: { pack: Pack }): JSX.Element {
  const add = async (): Promise<void> => {
    const refusal = await importSave(app, saveOfPacks([pack]));
    if (refusal) toast(describeUnstored(refusal));
    else location.href = pack.stages.length > 1 ? pageUrl("packs") : stageUrl(stageIdOf(pack.stages[0]));
  };
  return (
    <main class="sheet">
      <SheetHead title={textIn(language.value, pack.name)}>
        <button type="button" class="primary large" onClick={add}>
          {tableOf(PACKS_TEXT).page.addAndPlay}
        </button>
      </SheetHead>
      {pack.stages.map(({ name, task, board }, i) => (
        <section key={i} class="chapter">
          <h2>{name} {!board && <span class="badge">{text.value.shell.notShownSolvable}</span>}</h2>
          <Prose>{textIn(language.value, task)}</Prose>
        </section>
      ))}
    </main>
  );
}
