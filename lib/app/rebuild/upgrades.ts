import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { digest } from "../../format/identity.ts";
import { area } from "../../game/model.ts";
import { lineageOf } from "../../rebuild/receipt.ts";
import { originOf } from "../../save/save.ts";
import type { PartDetails } from "../../save/stored.ts";
import type { App } from "../app.ts";

const TRIED = "rebuilds-tried";

/** Which of the player's boards hold a part for which they now have a better. It unpacks no board. */
export class Upgrades {
  /** The boards worth keeping up to date: each stage's smallest, and the latest of each workbench part. */
  readonly current: ReadonlySignal<PartDetails[]>;
  /** The ids of the boards, among those and inside them, that hold an outdated part at any depth. */
  readonly outdated: ReadonlySignal<ReadonlySet<string>>;
  /** The pairs of a board and a better part from which a rebuild got nothing, so that they aren't offered for ever. */
  readonly #tried: Signal<ReadonlySet<string>>;
  readonly #latest = computed(() => new Set(smallestOfEachLineage(this.app.parts.smallestFirst.value)));

  constructor(readonly app: App) {
    this.#tried = signal<ReadonlySet<string>>(new Set(app.settings.recall(TRIED)?.split(" ")));
    this.current = computed(() =>
      app.parts.shelves.value.flatMap(({ stageId, parts }) => this.#currentOf(stageId, parts))
    );
    this.outdated = computed(() => {
      const stored = app.save.parts.value, outdated = new Set<string>();
      for (const id of this.#boardsInUse()) {
        const isOutdated = (used: string): boolean =>
          outdated.has(used) || this.betterOn(id, used) !== undefined;
        if (stored.get(id)!.uses.some(isOutdated)) outdated.add(id);
      }
      return outdated;
    });
  }

  /** The player's best part of the same stage as one on a board, if it is smaller and has yet to be tried there. */
  betterOn(boardId: string, usedId: string): PartDetails | undefined {
    const used = this.app.save.parts.value.get(usedId)?.details;
    const best = used && this.app.progress.bestParts.value.get(used.stageId);
    if (!best || area(best) >= area(used)) return undefined;
    return this.#tried.value.has(pairOf(boardId, best.id)) ? undefined : best;
  }

  /** The player's machine so far: their board for the furthest stage that is built of parts. */
  get machine(): PartDetails | undefined {
    const { save, stages } = this.app;
    return this.current.value.findLast(({ id, stageId }) =>
      stages.ours.some((stage) => stage.id === stageId) && save.parts.value.get(id)!.uses.length > 0
    );
  }

  /** After a rebuild, whatever is still outdated is so for a reason. */
  noteTried(): void {
    const stored = this.app.save.parts.value, best = this.app.progress.bestParts.value;
    const pairs = this.#boardsInUse().flatMap((id) =>
      stored.get(id)!.uses.flatMap((used) => {
        const better = best.get(stored.get(used)?.details.stageId ?? "");
        return better && better.id !== used ? pairOf(id, better.id) : [];
      })
    );
    this.#setTried(pairs);
  }

  forgetTried(): void {
    this.#setTried([]);
  }

  /** Whether Rebuild has made a smaller part of the same circuit. */
  isBettered(part: PartDetails): boolean {
    return !this.#latest.value.has(part);
  }

  /** Parts that Rebuild made, has since bettered, and that nothing else leads to. */
  superseded(): string[] {
    const library = this.app.save.library.peek(), all = this.app.parts.smallestFirst.value;
    const kept = new Set(library.withPartsInside([
      ...all.filter((part) => !part.rebuiltFrom || !this.isBettered(part)).map(({ id }) => id),
      ...[...library.drafts.values()].flatMap(({ uses }) => uses),
    ]));
    return all.map(({ id }) => id).filter((id) => !kept.has(id));
  }

  /** The parts of the latest rebuild, which share their date. */
  latestRebuild(): PartDetails[] {
    const rebuilt = this.app.parts.smallestFirst.value.filter(({ rebuiltFrom }) => rebuiltFrom);
    const date = this.app.settings.recall("last-rebuild");
    return rebuilt.filter(({ createdAt }) => createdAt === date);
  }

  #setTried(pairs: string[]): void {
    this.#tried.value = new Set(pairs);
    this.app.settings.remember(TRIED, pairs.join(" "));
  }

  #boardsInUse(): string[] {
    return this.app.save.library.peek().withPartsInside(this.current.value.map(({ id }) => id));
  }

  #currentOf(stageId: string, parts: PartDetails[]): PartDetails[] {
    const { stages, verdicts, progress } = this.app,
      verdictOf = (id: string) => verdicts.ofParts.value.get(id)?.verdict;
    if (stageId === stages.workbench.id) {
      return smallestOfEachLineage(parts).filter((part) =>
        originOf(part) === "own" && verdictOf(part.id) === "untested"
      );
    }
    // Someone who has only borrowed a board still wants to see their own parts shrink it.
    const smallest = progress.bestParts.value.get(stageId) ??
      parts.find((part) => originOf(part) === "borrowed" && verdictOf(part.id) === "pass");
    return smallest ? [smallest] : [];
  }
}

const pairOf = (boardId: string, betterId: string): string => digest([boardId, betterId]).slice(0, 8);

/** `parts` are in order of area. */
function smallestOfEachLineage(parts: PartDetails[]): PartDetails[] {
  return [...new Map(parts.toReversed().map((part) => [lineageOf(part), part])).values()];
}
