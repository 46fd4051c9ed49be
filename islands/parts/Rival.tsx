import { Swords, X } from "lucide-preact";
import type { JSX } from "preact";
import { raceWith, type Rival, Rivals } from "../../lib/app/rivals.ts";
import type { GameStage } from "../../lib/catalogue/game-stage.ts";
import { RIVALS_TEXT } from "../../lib/i18n/generated/rivals.ts";
import { app } from "../kit/app.ts";
import { IconButton } from "../kit/controls.tsx";
import { tableOf } from "../kit/text.ts";

export const rivals: Rivals = new Rivals(app.save);

/** The strip under a stage's card. It is outside the card's link, as it has a button of its own. */
export function RivalStrip({ stage, rival }: { stage: GameStage; rival: Rival }): JSX.Element {
  const t = tableOf(RIVALS_TEXT).rival, race = raceWith(rival, app.progress.best.value.get(stage.id));
  return (
    <div class="rival" data-race={race}>
      <Swords size={14} aria-hidden />
      <span>
        <bdi>{rival.name ?? t.unnamed}</bdi>
        <span>
          {t.races[race]} <b>{rival.area}</b>
        </span>
      </span>
      <IconButton icon={X} label={t.remove(stage.name)} onClick={() => rivals.remove(stage.id)} />
    </div>
  );
}
