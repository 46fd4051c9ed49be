import { computed, type ReadonlySignal } from "@preact/signals-core";
import { type Circuit, Expander } from "../game/circuit.ts";
import { withLabelsOf } from "../game/labels.ts";
import { area, type Design, makePart, type Part, type Size } from "../game/model.ts";
import { fingerprint } from "../format/identity.ts";
import { partsInside } from "../game/nesting.ts";
import { PART } from "../save/library.ts";
import { type Draft, originOf, originOfDraft, type SavedPart } from "../save/save.ts";
import type { PartDetails } from "../save/stored.ts";
import type { LiveSave, Unstored } from "./live-save.ts";
import type { Stages } from "./stages.ts";
import type { Surroundings } from "./surroundings.ts";

/** One stage's parts, the smallest first. */
export interface Shelf {
  stageId: string;
  parts: PartDetails[];
}

const smallestFirst = (a: PartDetails, b: PartDetails): number =>
  area(a) - area(b) || a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id);

/** The library's parts: finding, making and naming them. */
export class Parts {
  readonly smallestFirst: ReadonlySignal<PartDetails[]>;
  /** In the order of the game's stages. */
  readonly shelves: ReadonlySignal<Shelf[]>;
  /** Expands boards over the library's parts, afresh only when those change. */
  readonly expander: ReadonlySignal<Expander>;

  constructor(readonly save: LiveSave, readonly stages: Stages, readonly surroundings: Surroundings) {
    this.smallestFirst = computed(() =>
      [...save.parts.value.values()].map((part) => part.details).sort(smallestFirst)
    );
    this.shelves = computed(() => {
      const byStage = new Map<string, PartDetails[]>(stages.all.value.map((stage) => [stage.id, []]));
      for (const part of this.smallestFirst.value) {
        if (!byStage.has(part.stageId)) byStage.set(part.stageId, []);
        byStage.get(part.stageId)!.push(part);
      }
      return [...byStage].filter(([, parts]) => parts.length).map(([stageId, parts]) => ({ stageId, parts }));
    });
    this.expander = computed(() => {
      const stored = save.parts.value;
      return new Expander((id) => stored.get(id)?.whole());
    });
  }

  /** It stays the same circuit, and so keeps its verdict, when parts come and go that aren't inside it. */
  circuitOf(design: ReadonlySignal<Design>): ReadonlySignal<Circuit> {
    let last: { circuit: Circuit; inside: Part[] } | undefined;
    return computed(() => {
      const expander = this.expander.value, inside = partsInside(design.value, expander.parts);
      const isSame = last?.circuit.design === design.value && last.inside.length === inside.length &&
        last.inside.every((part, i) => part === inside[i]);
      if (!isSame) last = { circuit: expander.board(design.value), inside };
      return last!.circuit;
    });
  }

  ofStage(stageId: string): PartDetails[] {
    return this.shelves.value.find((shelf) => shelf.stageId === stageId)?.parts ?? [];
  }

  readonly nameOf = (id: string): string | undefined => this.save.parts.peek().get(id)?.details.name;

  defaultName(stageId: string, { width, height }: Size): string {
    return `${this.stages.toBuild(stageId)?.name ?? stageId} ${width}×${height}`;
  }

  /** A draft as a part with a new id. Nothing is stored. */
  fromDraft(draft: Draft): SavedPart {
    const { stageId, design } = draft, { newId, clock } = this.surroundings, origin = originOfDraft(draft);
    const createdAt = new Date(clock.now()).toISOString();
    const part = makePart(
      { id: newId(), name: this.defaultName(stageId, design), stageId, createdAt },
      design,
    );
    return origin === "own" ? part : { ...part, origin };
  }

  /** The part that a draft is already registered as. Someone else's doesn't stand for the player's own board. */
  registeredAs(draft: Draft): PartDetails | undefined {
    const isOwn = originOfDraft(draft) === "own", library = this.save.library.peek();
    const alike = this.ofStage(draft.stageId).filter((part) =>
      area(part) === area(draft.design) && (!isOwn || originOf(part) === "own")
    );
    if (!alike.length) return undefined;
    const hash = this.hashOf(draft.design);
    return alike.find(({ id }) => library.hasher.part(id) === hash && library.part(id));
  }

  hashOf(design: Design): string {
    return this.save.library.peek().hasher.board(fingerprint(design));
  }

  /** If storage won't take it, it is held in this page, where it can be used and exported. */
  add(part: SavedPart): Unstored | undefined {
    const { store } = this.save;
    if (!store.putPart(part)) return "too-many-parts";
    return store.entries.isHeld(PART + part.id) ? this.save.whyHeld : undefined;
  }

  /** Names don't make a new part, so those given to a board after it was registered go to the part that it is. */
  takeNamesOf(draft: Draft, previous: Design): void {
    const id = this.registeredAs(draft)?.id, part = id && this.save.store.refresh().part(id);
    if (!part || originOf(part) !== originOfDraft(draft)) return;
    const isOnlyRenamed = this.hashOf(previous) === this.hashOf(draft.design);
    if (!isOnlyRenamed) return;
    this.save.store.putPart({ ...part, design: withLabelsOf(part.design, draft.design) });
  }

  rename(id: string, name: string): void {
    const part = this.save.store.refresh().part(id);
    if (part) this.save.store.putPart({ ...part, name });
  }
}
