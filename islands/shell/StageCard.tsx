import type { JSX } from "preact";
import { area } from "../../lib/game/model.ts";
import type { GameStage } from "../../stages/define.ts";
import { stageUrl } from "./links.ts";
import { Medals } from "./Medals.tsx";
import { partsOfStage } from "./parts.ts";
import { PartThumbnail } from "./PartThumbnail.tsx";
import { text } from "./settings.ts";
import { best, borrowed, verdicts } from "./verdicts.ts";

export function StageCard(
  { stage, number, isNext }: { stage: GameStage; number: number; isNext?: boolean },
): JSX.Element {
  const t = text.value, cells = best.value.get(stage.id);
  const part = partsOfStage(stage.id)
    .find((part) => area(part) === cells && verdicts.value.get(part.id)?.verdict === "pass");
  const state = cells === undefined
    ? (isNext ? "next" : "")
    : cells <= (stage.par ?? 0)
    ? "cleared at-par"
    : "cleared";
  return (
    <li>
      <a class={`stage-card ${state}`} href={stageUrl(stage.id)} data-stage={stage.id}>
        <span class="number">{String(number).padStart(2, "0")}</span>
        <b>{stage.name}</b>
        {cells === undefined && borrowed.value.has(stage.id)
          ? <span class="badge">{t.shell.origins.borrowed}</span>
          : <Medals stage={stage} area={cells} />}
        {part ? <PartThumbnail key={part.id} id={part.id} /> : <Pinout stage={stage} />}
        <span class="scores">
          <span>
            {t.shell.best} <b>{cells ?? "–"}</b>
          </span>
          {stage.par
            ? (
              <span>
                {t.shell.par} <b>{stage.par}</b>
              </span>
            )
            : <span>{t.shell.notShownSolvable}</span>}
          {stage.record && (
            <span>
              {t.shell.record} <b>{stage.record}</b>
            </span>
          )}
        </span>
      </a>
    </li>
  );
}

/** Stands in for the board that the player has yet to build. */
function Pinout({ stage }: { stage: GameStage }): JSX.Element {
  const names = (pins: GameStage["inputs"]): string => pins.map((pin) => pin.name).join(" ");
  return (
    <span class="pinout" aria-hidden="true">
      <span>{names(stage.inputs)}</span>
      <i>?</i>
      <span>{names(stage.outputs)}</span>
    </span>
  );
}
