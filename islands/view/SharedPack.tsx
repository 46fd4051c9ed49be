import type { JSX } from "preact";
import { PACKS_TEXT } from "../../lib/i18n/packs.ts";
import { type Pack, stageIdOf, textIn } from "../../lib/packs/pack.ts";
import { saveOfPacks } from "../../lib/save/save.ts";
import { addToLibrary } from "../shell/add.ts";
import { Prose } from "../shell/controls.tsx";
import { snapshot } from "../shell/keeping.ts";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { language, tableOf, text } from "../shell/settings.ts";
import { toast } from "../shell/toast.tsx";

export function SharedPack({ pack }: { pack: Pack }): JSX.Element {
  const add = async (): Promise<void> => {
    await snapshot("import");
    const result = addToLibrary(saveOfPacks([pack]));
    if (typeof result === "string") toast(result);
    else location.href = pack.stages.length > 1 ? pageUrl("packs") : stageUrl(stageIdOf(pack.stages[0]));
  };
  return (
    <main class="sheet">
      <div class="sheet-head">
        <h1>{textIn(language.value, pack.name)}</h1>
        <button type="button" class="primary large" onClick={add}>
          {tableOf(PACKS_TEXT).page.addAndPlay}
        </button>
      </div>
      {pack.stages.map(({ name, task, board }, i) => (
        <section key={i} class="chapter">
          <h2>{name} {!board && <span class="badge">{text.value.shell.notShownSolvable}</span>}</h2>
          <Prose>{textIn(language.value, task)}</Prose>
        </section>
      ))}
    </main>
  );
}
