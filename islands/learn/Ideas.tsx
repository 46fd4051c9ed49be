import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LEARNING_TEXT } from "../../lib/i18n/generated/learning.ts";
import type { Idea } from "../../lib/catalogue/ideas.ts";
import { Demo } from "../board/Demo.tsx";
import { app } from "../kit/app.ts";
import { Dialog, Prose } from "../kit/controls.tsx";
import { isNarrow } from "../kit/narrow.ts";
import { tableOf } from "../kit/text.ts";
import "../styles/learning.css";

/** The ideas that a stage is the first to need. On a phone they would be out of sight, so they are shown once by themselves. */
export function Ideas(
  { stageId, ideas, isOpen }: { stageId: string; ideas: Idea[]; isOpen: boolean },
): JSX.Element {
  const t = tableOf(LEARNING_TEXT), setting = `ideas/${stageId}`;
  const waiting = useSignal(isOpen && !app.settings.recall(setting) && isNarrow() ? ideas : []);
  const leave = (count: number): void => {
    app.settings.remember(setting, "seen");
    waiting.value = waiting.value.slice(count);
  };
  const [shown] = waiting.value;
  return (
    <>
      {ideas.map((idea) => (
        <details key={idea} class="idea" open={isOpen}>
          <summary>{t.ideas[idea].title}</summary>
          <Prose>{t.ideas[idea].text}</Prose>
          <Demo idea={idea} />
        </details>
      ))}
      {shown && (
        <Dialog
          key={shown}
          title={t.ideas[shown].title}
          class="new-idea"
          onClose={() => leave(ideas.length)}
        >
          <Demo idea={shown} />
          <Prose>{t.ideas[shown].text}</Prose>
          <button type="button" class="primary" autofocus onClick={() => leave(1)}>
            {t.understood} {ideas.length > 1 && `${ideas.indexOf(shown) + 1}/${ideas.length}`}
          </button>
        </Dialog>
      )}
    </>
  );
}
