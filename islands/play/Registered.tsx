import type { JSX } from "preact";
import { area } from "../../lib/game/model.ts";
import { originOf, type SavedPart } from "../../lib/save/save.ts";
import type { GameStage } from "../../stages/define.ts";
import { Dialog, NameField } from "../shell/controls.tsx";
import { renamePart } from "../shell/parts.tsx";
import { PartThumbnail } from "../shell/PartThumbnail.tsx";
import { parts } from "../shell/save.ts";
import { text } from "../shell/settings.ts";

interface RegisteredProps {
  stage: GameStage;
  part: SavedPart;
  previousBest?: number;
  onward: JSX.Element;
  onClose(): void;
}

export function Registered({ stage, part, previousBest, onward, onClose }: RegisteredProps): JSX.Element {
  const t = text.value.registered;
  const cells = area(part), isOwn = originOf(part) === "own";
  const overPar = stage.par === undefined ? undefined : cells - stage.par;
  const isAtPar = isOwn && overPar !== undefined && overPar <= 0;
  const title = !isOwn
    ? t.added
    : isAtPar
    ? (overPar ? t.underPar : t.atPar)
    : previousBest === undefined
    ? t.cleared
    : cells < previousBest
    ? t.newBest
    : t.added;
  return (
    <Dialog title={title} class={isAtPar ? "registered celebrating" : "registered"} onClose={onClose}>
      <PartThumbnail id={part.id} />
      <p class="big-figure">{text.value.shell.size(part)}</p>
      {!isOwn && <p>{t.notOwn}</p>}
      {isOwn && overPar !== undefined && <p>{t.againstPar(overPar, stage.par!)}</p>}
      <NameField
        label={text.value.library.partName}
        value={parts.value.get(part.id)?.details.name ?? part.name}
        onName={(name) => renamePart(part.id, name)}
      />
      <div class="actions">
        <button type="button" onClick={onClose}>{t.keepSqueezing}</button>
        {onward}
      </div>
    </Dialog>
  );
}
