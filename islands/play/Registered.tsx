import "../styles/rebuild.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Unstored } from "../../lib/app/live-save.ts";
import type { Registration } from "../../lib/app/session/registering.ts";
import type { Session } from "../../lib/app/session/session.ts";
import type { GameStage } from "../../lib/catalogue/game-stage.ts";
import { nameOfMark, nextMark } from "../../lib/game/medals.ts";
import { area } from "../../lib/game/model.ts";
import { REGISTERED_TEXT } from "../../lib/i18n/generated/registered.ts";
import { originOf } from "../../lib/save/save.ts";
import { CHAPTERS, FINAL_STAGE, TRICKS } from "../../stages/index.ts";
import { REFUTED_BELOW } from "../../stages/refuted.ts";
import { app } from "../kit/app.ts";
import { exportEverything } from "../kit/export.ts";
import { lazy } from "../kit/lazy.tsx";
import { Dialog, NameField } from "../kit/controls.tsx";
import { prefersStillness } from "../kit/motion.ts";
import { describeUnstored } from "../kit/names.ts";
import { Reminder } from "../kit/Reminder.tsx";
import { Medals } from "../parts/Medals.tsx";
import { PartThumbnail } from "../parts/PartThumbnail.tsx";
import { tableOf, text } from "../kit/text.ts";
import { RebuildOffer } from "../rebuild/RebuildOffer.tsx";
import { withSpeaker } from "../sound/sound.ts";
import { Lap } from "./Lap.tsx";

const Finale = lazy(async () => (await import("./Finale.tsx")).Finale);

interface RegisteredProps {
  session: Session;
  registration: Registration;
  onward: JSX.Element;
  onRebuild(): void;
  onClose(): void;
}

/** The part is already stored, so leaving in the middle of this loses nothing. */
export function Registered(props: RegisteredProps): JSX.Element {
  const { unstored } = props.registration, isOnLap = useSignal(!prefersStillness());
  if (unstored) return <NotStored reason={unstored} onClose={props.onClose} />;
  if (isOnLap.value) return <Lap session={props.session} onEnd={() => isOnLap.value = false} />;
  return <NewPart {...props} />;
}

function NewPart({ session, registration, onward, onRebuild, onClose }: RegisteredProps): JSX.Element {
  const t = tableOf(REGISTERED_TEXT).registered,
    stage = session.tested,
    { part, isBest, isFirstClear, newMark } = registration;
  useEffect(() => withSpeaker((speaker) => speaker.cue("registered")), []);
  const cells = area(part), isOwn = originOf(part) === "own", isCpu = stage === FINAL_STAGE;
  const title = newMark ? nameOfMark(t.titles, newMark) : isBest ? t.newBest : t.added;
  const completed = isFirstClear && !isCpu &&
    [...CHAPTERS, { id: "tricks" as const, stages: TRICKS }].find(({ stages }) =>
      stages.some(({ id }) => id === part.stageId) &&
      stages.every(({ id }) => app.progress.best.value.has(id))
    );
  const isAtPar = isBest && cells <= (stage?.par ?? 0);
  const mayShrink = cells > (REFUTED_BELOW[part.stageId] ?? 1);
  return (
    <Dialog
      title={isCpu && isFirstClear ? t.finished : title}
      class={`registered${isAtPar ? " celebrating" : ""}${isCpu ? " roomy" : ""}`}
      onClose={onClose}
    >
      {isCpu ? <Finale part={part} /> : <PartThumbnail id={part.id} />}
      <p class="big-figure">{text.value.shell.size(part)}</p>
      {stage && !app.verdicts.ofParts.value.get(part.id)?.proved && <p>{text.value.play.aboutOnlyTested}</p>}
      {!isOwn && <p>{t.notOwn}</p>}
      {stage && isOwn && <Medals stage={stage} area={cells} labelled />}
      {stage && isOwn && (!isCpu || cells <= FINAL_STAGE.record) && <p>{comparison(stage, cells)}</p>}
      {completed && <p class="chapter-done">{t.chapterDone(text.value.chapters[completed.id])}</p>}
      <NameField
        label={text.value.library.partName}
        value={app.save.parts.value.get(part.id)?.details.name ?? part.name}
        onName={(name) => app.parts.rename(part.id, name)}
      />
      <RebuildOffer onStart={onRebuild} />
      {app.backup.isWorthInterrupting && <Reminder />}
      <div class="actions">
        {mayShrink && <button type="button" onClick={onClose}>{t.keepSqueezing}</button>}
        {onward}
      </div>
    </Dialog>
  );
}

function NotStored({ reason, onClose }: { reason: Unstored; onClose(): void }): JSX.Element {
  const t = tableOf(REGISTERED_TEXT).registered;
  return (
    <Dialog title={t.notSaved} onClose={onClose}>
      <p class="notice bad">{describeUnstored(reason)} {reason !== "too-many-parts" && t.heldHere}</p>
      <div class="actions">
        <button type="button" class="primary" onClick={exportEverything}>{text.value.shell.exportNow}</button>
      </div>
    </Dialog>
  );
}

function comparison(stage: GameStage, cells: number): string {
  const t = tableOf(REGISTERED_TEXT).registered,
    { par = Infinity, record } = stage,
    next = nextMark(stage, cells);
  if (cells > par) return t.overPar(par);
  if (record === undefined) return "";
  if (next?.step) return t.overStep(next.limit, record);
  return cells > record ? t.overRecord(record) : cells < record ? t.pastRecord(record) : t.atRecord;
}
