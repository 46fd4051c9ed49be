import type { JSX } from "preact";
import { area } from "../../lib/game/model.ts";
import { isFailure, isOnlyTested } from "../../lib/game/verify/report.ts";
import { originOf } from "../../lib/save/save.ts";
import type { PartDetails } from "../../lib/save/stored.ts";
import { app } from "../kit/app.ts";
import { stageName } from "../kit/names.ts";
import { SheetMarks } from "./lazy-sheets.ts";
import { PartThumbnail } from "./PartThumbnail.tsx";
import { text } from "../kit/text.ts";

/** Marks a part that is damaged, fails its stage, or isn't the player's own. */
export function PartBadges({ part }: { part: PartDetails }): JSX.Element {
  const judged = app.verdicts.ofParts.value.get(part.id),
    verdict = judged?.verdict,
    origin = originOf(part),
    t = text.value;
  return (
    <>
      {app.verdicts.damaged.value.has(part.id) && <span class="badge bad">{t.library.damaged}</span>}
      {verdict && isFailure(verdict) && <span class="badge bad">{t.verdicts[verdict]}</span>}
      {judged && isOnlyTested(judged) && <span class="badge">{t.play.onlyTested}</span>}
      {origin !== "own" && <span class="badge">{t.shell.origins[origin]}</span>}
    </>
  );
}

export function PartButton(
  { part, pressed, disabled, onClick }: {
    part: PartDetails;
    pressed?: boolean;
    disabled?: boolean;
    onClick(): void;
  },
): JSX.Element {
  const t = text.value.shell, isRenamed = part.name !== app.parts.defaultName(part.stageId, part);
  return (
    <button
      type="button"
      class="palette-item"
      aria-pressed={pressed}
      disabled={disabled || app.verdicts.damaged.value.has(part.id)}
      onClick={onClick}
    >
      <PartThumbnail id={part.id} />
      <span>
        <b>{part.name}</b>
        <small>
          {isRenamed ? `${stageName(part.stageId)} ${t.size(part)}` : `${t.area} ${area(part)}`}{" "}
          <PartBadges part={part} />
          <SheetMarks id={part.id} />
        </small>
      </span>
    </button>
  );
}
