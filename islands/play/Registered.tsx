import type { JSX } from "preact";
import { area } from "../../lib/game/model.ts";
import { originOf, type SavedPart } from "../../lib/save/save.ts";
import type { GameStage } from "../../stages/define.ts";
import { CHAPTERS, FINAL_STAGE } from "../../stages/index.ts";
import { lazy } from "../shell/lazy.tsx";
import { Dialog, NameField } from "../shell/controls.tsx";
import { Medals } from "../shell/Medals.tsx";
import { medalsFor } from "../../lib/game/medals.ts";
import { renamePart } from "../shell/parts.ts";
import { PartThumbnail } from "../shell/PartThumbnail.tsx";
import { parts } from "../shell/save.ts";
import { Payoff } from "./Payoff.tsx";
import { text } from "../shell/settings.ts";
import { best } from "../shell/verdicts.ts";

const Finale = lazy(async () => (await import("./Finale.tsx")).Finale);

interface RegisteredProps {
  /** A workbench part has none. */
  stage?: GameStage;
  part: SavedPart;
  previousBest?: number;
  onward: JSX.Element;
  onClose(): void;
}

export function Registered({ stage, part, previousBest, onward, onClose }: RegisteredProps): JSX.Element {
  const t = text.value.registered;
  const cells = area(part), isOwn = originOf(part) === "own";
  const medals = stage ? medalsFor(stage, cells) : [],
    isBest = stage && isOwn && cells < (previousBest ?? Infinity);
  const isNewMedal = isBest && medals.length > medalsFor(stage, previousBest).length;
  const title = isNewMedal ? t.titles[medals.at(-1)!] : isBest ? t.newBest : t.added;
  const isCpu = stage === FINAL_STAGE, isFirstClear = isBest && previousBest === undefined;
  const completed = isFirstClear && !isCpu &&
    CHAPTERS.find(({ stages }) =>
      stages.some(({ id }) => id === stage.id) &&
      stages.every(({ id }) => id === stage.id || best.value.has(id))
    );
  const isAtPar = isBest && cells <= (stage.par ?? 0);
  return (
    <Dialog
      title={isCpu && isFirstClear ? t.finished : title}
      class={`registered${isAtPar ? " celebrating" : ""}${isCpu ? " roomy" : ""}`}
      onClose={onClose}
    >
      {isCpu ? <Finale part={part} /> : <PartThumbnail id={part.id} />}
      <p class="big-figure">{text.value.shell.size(part)}</p>
      {!isOwn && <p>{t.notOwn}</p>}
      {stage && isOwn && <Medals stage={stage} area={cells} labelled />}
      {stage && isOwn && (!isCpu || cells <= FINAL_STAGE.record) && <p>{comparison(stage, cells)}</p>}
      {completed && <p class="chapter-done">{t.chapterDone(text.value.chapters[completed.id])}</p>}
      <NameField
        label={text.value.library.partName}
        value={parts.value.get(part.id)?.details.name ?? part.name}
        onName={(name) => renamePart(part.id, name)}
      />
      <Payoff part={part} />
      <div class="actions">
        <button type="button" onClick={onClose}>{t.keepSqueezing}</button>
        {onward}
      </div>
    </Dialog>
  );
}

function comparison({ par = Infinity, record }: GameStage, cells: number): string {
  const t = text.value.registered;
  if (cells > par) return t.overPar(par);
  if (record === undefined) return "";
  return cells > record ? t.overRecord(record) : cells < record ? t.pastRecord(record) : t.atRecord;
}
