import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lookupIn, type Part, type PartLookup } from "../../../lib/game/model.ts";
import { boardOf } from "../../../lib/packs/read.ts";
import { asBorrowed, draftCopyOf, type SavedPart, saveOfPart } from "../../../lib/save/save.ts";
import type { GameStage } from "../../../stages/define.ts";
import { findReference, referenceId, type ReferenceKind } from "../../../stages/references.ts";
import { Viewer } from "../../inspect/Viewer.tsx";
import { addToLibrary } from "../../shell/add.ts";
import { Dialog } from "../../shell/controls.tsx";
import { openAsDraft } from "../../shell/open-draft.ts";
import { text } from "../../shell/settings.ts";
import { toast } from "../../shell/toast.tsx";

/** Copies one of our boards into the library, so that a later change of ours can't alter it. */
function borrow(part: Part, parts: PartLookup): SavedPart | undefined {
  const result = addToLibrary(asBorrowed(saveOfPart(part, parts).parts));
  if (typeof result !== "string") return result.parts.at(-1)!.part;
  toast(result);
}

export function OurBoards({ stage, onClose }: { stage: GameStage; onClose(): void }): JSX.Element {
  const t = text.value.help;
  const shown = useSignal<ReferenceKind | undefined>(undefined);
  const { source } = stage,
    parts = useMemo(
      () => source ? lookupIn([...source.pack.parts ?? [], boardOf(source.definition)!]) : findReference,
      [],
    );
  const partFor = (kind: ReferenceKind): Part => parts(source ? stage.id : referenceId(kind, stage.id))!;
  const borrowPar = (): void => {
    const part = borrow(partFor("par"), parts);
    if (!part) return;
    toast(t.borrowed(part.name));
    onClose();
  };
  const borrowButton = <button type="button" onClick={borrowPar}>{t.borrow}</button>;

  if (!shown.value) {
    return (
      <Dialog key="warning" title={t.spoiler} onClose={onClose}>
        <p>{t.spoilerWarning}</p>
        <div class="choices">
          <button type="button" onClick={() => shown.value = "par"}>{t.show.par(stage.par!)}</button>
          {stage.record && (
            <button type="button" onClick={() => shown.value = "record"}>
              {t.show.record(stage.record)}
            </button>
          )}
        </div>
        <p>{t.aboutBorrowing}</p>
        <div class="choices">{borrowButton}</div>
      </Dialog>
    );
  }
  const part = partFor(shown.value);
  const openCopy = (): void => {
    const borrowed = borrow(part, parts);
    if (borrowed) openAsDraft(draftCopyOf(borrowed));
  };
  return (
    <Dialog
      key="board"
      title={`${text.value.shell[shown.value]}: ${part.name}`}
      class="full"
      onClose={onClose}
    >
      <Viewer part={part} parts={parts} />
      <div class="actions">
        {shown.value === "par" && borrowButton}
        <button type="button" onClick={openCopy}>{text.value.library.openCopy}</button>
      </div>
    </Dialog>
  );
}
