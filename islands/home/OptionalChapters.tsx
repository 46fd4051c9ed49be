import type { JSX } from "preact";
import type { GameStage } from "../../lib/catalogue/game-stage.ts";
import { PACKS_TEXT } from "../../lib/i18n/generated/packs.ts";
import { textIn } from "../../lib/packs/pack.ts";
import { app } from "../kit/app.ts";
import { language, tableOf, text } from "../kit/text.ts";
import { StageCard } from "../parts/StageCard.tsx";

/** Tricks and the bonus pack, which follow the CPU on the stage list. */
export function OptionalChapters(): JSX.Element | null {
  const t = tableOf(PACKS_TEXT).extras, { tricks, bonus, bonusPack } = app.stages;
  if (!bonusPack) return null;
  const chapter = (title: string, about: string, stages: readonly GameStage[]): JSX.Element => (
    <section class="chapter">
      <h2>
        <small>{t.optional}</small> {title}
      </h2>
      <p class="about">{about}</p>
      <ol class="stages">
        {stages.map((stage, i) => <StageCard key={stage.id} stage={stage} number={i + 1} />)}
      </ol>
    </section>
  );
  return (
    <>
      {chapter(text.value.chapters.tricks, t.aboutTricks, tricks.value)}
      {chapter(textIn(language.value, bonusPack.name), t.aboutBonus, bonus.value)}
    </>
  );
}
