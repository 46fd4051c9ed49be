import { type Signal, signal } from "@preact/signals-core";
import { blankBoard } from "../../editor/border.ts";
import type { Design } from "../../game/model.ts";
import type { Library } from "../../save/library.ts";
import type { Draft, DraftDetails } from "../../save/save.ts";
import type { DraftHandle } from "../../save/store.ts";
import type { StoredDraft } from "../../save/stored.ts";
import type { StageOrWorkbench } from "../../catalogue/game-stage.ts";
import type { App } from "../app.ts";
import { Events } from "../events.ts";
import { RemainsOfCopy } from "./remains.ts";

/**
 * - `two-tabs`: another tab is editing this stage too.
 * - `kept-as-draft`: the bin couldn't take the board that was just replaced, so it is among the stage's drafts.
 * - `superseded`: a later page in this same tab has gone on with the stage, so this one is out of date.
 */
export type DraftNews = "two-tabs" | "kept-as-draft" | "superseded";

/** The draft in the editor: keeps it saved, on its own key, and credited to whoever made it. */
export class OpenDraft {
  readonly current: Signal<Draft>;
  /** There is none until something has been saved. */
  readonly key: Signal<string | undefined>;
  readonly news: Events<DraftNews> = new Events();

  #handle?: DraftHandle;
  /** As this page last read or wrote it. */
  #stored?: StoredDraft;
  #tabsMark?: string;
  #previous: Draft;
  #isSaved = true;
  #cancelSave = (): void => {};
  readonly #copy?: { from: DraftDetails["copiedFrom"]; remains: RemainsOfCopy };
  readonly #stopListening: (() => void)[];

  constructor(readonly app: App, stage: StageOrWorkbench) {
    const [key, stored] = app.drafts.toOpen(stage.id) ?? [];
    const draft = stored?.whole() ?? { stageId: stage.id, design: blankBoard(stage, stage.startSize) };
    this.current = signal(this.#previous = draft);
    this.key = signal(undefined);
    if (key) {
      this.#hold({ key, raw: stored!.raw });
      app.drafts.markOpen(key);
    }
    this.#tabsMark = app.drafts.tabsMark(stage.id);
    this.#copy = draft.copiedFrom && { from: draft.copiedFrom, remains: new RemainsOfCopy(draft.design) };
    this.#stopListening = [
      app.save.flushing.listen(() => this.#saveEdits()),
      app.save.changedElsewhere.listen((before) => this.#keepApart(before)),
    ];
  }

  edited(design: Design, how: { isFromHistory: boolean }): void {
    const { copiedFrom: _, ...draft } = this.#previous = this.current.peek();
    this.#copy?.remains.follow(design, how);
    const credit = this.#copy?.remains.isAnyLeft ? { copiedFrom: this.#copy.from } : {};
    this.current.value = { ...draft, ...credit, design };
    this.#isSaved = false;
    // Packing a CPU takes as long as drawing it, so it has a task of its own, unless the page is going away.
    this.#cancelSave();
    this.#cancelSave = this.app.surroundings.clock.after(0, () => this.#saveEdits());
  }

  /** A copy becomes the player's own below its mark. */
  lowerMark(area: number): void {
    if (this.#copy?.from) this.#copy.from = { ...this.#copy.from, area };
  }

  rename(name: string): void {
    this.current.value = { ...this.current.peek(), name };
    this.#save();
  }

  /**
   * After an edit that replaced the whole board. The old board keeps its entry until the bin has it, and this draft goes
   * on in a new one, so there is no moment at which a reload would lose it.
   */
  async binPreviousBoard(): Promise<void> {
    const { cells, placements } = this.#previous.design;
    // Erasing the only thing on a board is no loss.
    if (placements.length + Object.keys(cells).length < 2) return;
    const { key } = this.app.save.store.putDraft(this.#previous, this.#handle);
    this.#handle = undefined;
    this.#save();
    const { outcome } = await this.app.bin.discard({ kind: "board", id: key });
    if (outcome === "unkept") this.news.tell("kept-as-draft");
  }

  dispose(): void {
    this.#saveEdits();
    for (const stop of this.#stopListening) stop();
  }

  #saveEdits(): void {
    if (this.#isSaved) return;
    this.#save();
    this.app.backup.noteWork("edit");
  }

  #save(openedAt?: number): void {
    const draft = this.current.peek();
    this.#isSaved = true;
    this.#hold(this.app.drafts.put(draft, this.#handle, openedAt));
    this.#tabsMark = this.app.drafts.tabsMark(draft.stageId);
  }

  #hold(handle: DraftHandle): void {
    this.#handle = handle;
    this.#stored = this.app.save.library.peek().drafts.get(handle.key);
    this.key.value = handle.key;
  }

  /** If another tab has written over this draft, this tab's board moves to an entry of its own at once. */
  #keepApart(before: Library): void {
    const { stageId } = this.current.peek(), library = this.app.save.library.peek(), key = this.#handle?.key;
    if (this.app.drafts.tabsMark(stageId) !== this.#tabsMark) return this.news.tell("superseded");
    const now = key === undefined ? undefined : library.drafts.get(key);
    if (now && now.design !== this.#stored?.design) {
      this.#save(this.#stored?.openedAt);
    } else if (now && now.raw !== this.#handle!.raw) {
      this.#hold({ key: key!, raw: now.raw });
    }
    // Imported drafts were never opened, and are no sign of a second editor.
    const isEditedElsewhere = library.draftsOf(stageId).some(([key, { design, openedAt }]) =>
      openedAt > 0 && before.drafts.get(key)?.design !== design
    );
    if (isEditedElsewhere) this.news.tell("two-tabs");
  }
}
