import { MAX_SIDE } from "../game/limits.ts";
import type { Problem } from "../game/problem.ts";
import { sizeProblem } from "../game/wiring.ts";
import { Entries } from "../save/entries.ts";
import { DRAFT } from "../save/library.ts";
import { type Draft, originOfDraft } from "../save/save.ts";
import type { DraftHandle } from "../save/store.ts";
import type { StoredDraft } from "../save/stored.ts";
import type { LiveSave, Unstored } from "./live-save.ts";
import type { Parts } from "./parts.ts";
import { Settings } from "./settings.ts";
import type { Surroundings } from "./surroundings.ts";

export type KeyedDraft = [key: string, draft: StoredDraft];

const canOpen = (stored: StoredDraft): boolean => {
  const draft = stored.whole();
  return draft !== undefined && !sizeProblem(draft.design, MAX_SIDE.any);
};

/** Someone else's draft stays behind, even on a stage with no other, until the player opens it. */
const isWaiting = (stored: StoredDraft): boolean =>
  stored.openedAt <= 0 && originOfDraft(stored.whole()!) === "shared";

/** Which draft of a stage is open. Each tab has its own answer. */
export class Drafts {
  readonly #tab: Settings;

  constructor(readonly save: LiveSave, readonly parts: Parts, { tabStorage }: Surroundings) {
    this.#tab = new Settings(new Entries(tabStorage));
  }

  ofStage(stageId: string): KeyedDraft[] {
    return this.save.library.value.draftsOf(stageId);
  }

  /** When the player last worked on a stage, or 0. */
  lastOpened(stageId: string): number {
    return Math.max(0, this.ofStage(stageId)[0]?.[1].openedAt ?? 0);
  }

  /** The one that this tab had open, or else the latest. With none, the stage opens on a blank board. */
  toOpen(stageId: string): KeyedDraft | undefined {
    const drafts = this.ofStage(stageId), [tabsKey] = this.tabsMark(stageId)?.split(" ") ?? [];
    return drafts.find(([key, stored]) => key === tabsKey && canOpen(stored)) ??
      drafts.find(([, stored]) => canOpen(stored) && !isWaiting(stored));
  }

  /** A draft that would have opened in place of the one that did, but for being damaged. */
  damagedAhead(stageId: string, openKey: string | undefined): StoredDraft | undefined {
    const [key, latest] = this.ofStage(stageId)[0] ?? [];
    return latest && key !== openKey && !latest.whole() ? latest : undefined;
  }

  /** Changes whenever any page in this tab saves a draft of the stage. */
  tabsMark(stageId: string): string | undefined {
    return this.#tab.recall(`open-draft/${stageId}`);
  }

  /** Saves a draft as the one that this tab has open. */
  put(draft: Draft, handle?: DraftHandle, openedAt?: number): DraftHandle {
    const put = this.save.store.putDraft(draft, handle, openedAt);
    this.markOpen(put.key);
    return put;
  }

  markOpen(key: string): void {
    const stored = this.save.library.peek().drafts.get(key);
    if (stored) this.#tab.remember(`open-draft/${stored.details.stageId}`, `${key} ${stored.openedAt}`);
  }

  /**
   * Makes a board its stage's open draft, beside the others. One that is there already is reused. Says why not, or
   * why it is open in this page alone.
   */
  open(draft: Draft): Problem | Unstored | undefined {
    const problem = sizeProblem(draft.design, MAX_SIDE.any);
    if (problem) return problem;
    this.save.flush();
    const hash = this.parts.hashOf(draft.design), origin = originOfDraft(draft);
    const twin = this.save.store.refresh().draftsOf(draft.stageId).find(([, stored]) => {
      const other = stored.whole();
      return other && originOfDraft(other) === origin && this.parts.hashOf(other.design) === hash;
    });
    const { key } = twin ? this.put(twin[1].whole()!, { key: twin[0], raw: twin[1].raw }) : this.put(draft);
    return this.save.store.entries.isHeld(DRAFT + key) ? this.save.whyHeld : undefined;
  }

  /** As `open`, for another page to show. What that page could not find isn't left waiting in this one. */
  openElsewhere(draft: Draft): Problem | Unstored | undefined {
    const before = this.save.library.peek().drafts, refusal = this.open(draft);
    const added = [...this.save.library.peek().drafts.keys()].filter((key) => !before.has(key));
    if (refusal) this.save.store.remove(added.map((key) => DRAFT + key));
    return refusal;
  }

  /** A numbered name that no draft of the stage has. */
  freeName(stageId: string, numbered: (n: number) => string): string {
    const drafts = this.ofStage(stageId), names = new Set(drafts.map(([, { details }]) => details.name));
    let number = drafts.length + 1;
    while (names.has(numbered(number))) number++;
    return numbered(number);
  }
}
