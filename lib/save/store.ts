import * as z from "zod/mini";
import { MAX_PARTS } from "../game/limits.ts";
import { innermostFirst } from "../game/nesting.ts";
import { packIdOf } from "../packs/pack.ts";
import { CACHE, Entries, LEGACY_PICKED_UP } from "./entries.ts";
import { Hasher } from "./identity.ts";
import type { Draft, Program, Save, SavedPart } from "./save.ts";
import {
  readDraft,
  readJson,
  readPack,
  readPart,
  readProgram,
  type StoredDraft,
  type StoredPack,
  type StoredPart,
  storeDraft,
  storePack,
  storePart,
  storeProgram,
} from "./stored.ts";

const PART = "part/", DRAFT = "draft/", PROGRAM = "program/", PACK = "pack/", FIELD = "field/";

/** Entries that hold no work of the player's. */
const NOT_WORK = new RegExp(`^(setting/|${CACHE}|${LEGACY_PICKED_UP}$)`);

/** What is stored at one moment. It never changes, so it can be compared by identity. */
export class Library {
  readonly hasher: Hasher = new Hasher((id) => this.parts.get(id));

  constructor(
    readonly parts: ReadonlyMap<string, StoredPart> = new Map(),
    /** By a key that means nothing outside this browser. */
    readonly drafts: ReadonlyMap<string, StoredDraft> = new Map(),
    readonly unknown: ReadonlyMap<string, unknown> = new Map(),
    /** Entries that can't be read, by their keys. They are never written to. */
    readonly damaged: ReadonlyMap<string, string> = new Map(),
    readonly programs: ReadonlyMap<string, Program> = new Map(),
    readonly packs: ReadonlyMap<string, StoredPack> = new Map(),
  ) {}

  readonly part = (id: string): SavedPart | undefined => this.parts.get(id)?.whole();

  isTaken(id: string): boolean {
    return this.parts.has(id) || this.damaged.has(PART + id);
  }

  isProgramTaken(id: string): boolean {
    return this.programs.has(id) || this.damaged.has(PROGRAM + id);
  }

  /** Whether these parts, and those inside them, can be unpacked. One that isn't here at all doesn't count. */
  areIntact(ids: readonly string[]): boolean {
    return innermostFirst(ids, (id) => this.parts.get(id)?.uses ?? [])
      .every((id) => !this.parts.has(id) || this.part(id));
  }

  /** The open draft comes first. */
  draftsOf(stageId: string): [key: string, draft: StoredDraft][] {
    return this.#draftsInOrder().filter(([, draft]) => draft.details.stageId === stageId);
  }

  usersOf(id: string): { parts: StoredPart[]; drafts: StoredDraft[] } {
    return {
      parts: [...this.parts.values()].filter((part) => part.details.id !== id && part.uses.includes(id)),
      drafts: [...this.drafts.values()].filter((draft) => draft.uses.includes(id)),
    };
  }

  /** `damaged`, and the entries whose boards turn out not to unpack. It unpacks everything. */
  get unreadable(): Map<string, string> {
    const broken = (
      prefix: string,
      stored: ReadonlyMap<string, StoredPart | StoredDraft>,
    ): [string, string][] =>
      [...stored].filter(([, entry]) => !entry.whole()).map(([name, { raw }]) => [prefix + name, raw]);
    return new Map([...this.damaged, ...broken(PART, this.parts), ...broken(DRAFT, this.drafts)]);
  }

  toSave(): Save {
    const parts = [...this.parts.values()].flatMap((part) => part.whole() ?? []);
    return {
      parts: parts.sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id)),
      drafts: this.#draftsInOrder().flatMap(([, draft]) => draft.whole() ?? []),
      ...this.programs.size ? { programs: [...this.programs.values()] } : {},
      ...this.packs.size ? { packs: [...this.packs.values()].map(({ pack }) => pack) } : {},
      unknown: new Map(this.unknown),
    };
  }

  #draftsInOrder(): [string, StoredDraft][] {
    return [...this.drafts].sort(([keyA, a], [keyB, b]) =>
      b.openedAt - a.openedAt || keyA.localeCompare(keyB)
    );
  }
}

/** A draft as one editor last read or wrote it. */
export interface DraftHandle {
  key: string;
  raw: string;
}

export type Dump = [key: string, value: string][];

export type AddRefusal = "storage-full" | "too-many-parts";

export interface Surroundings {
  now(): number;
  newId(): string;
  changed(library: Library): void;
}

/** The player's save, one entry per part and per draft, in a storage that other tabs write to as well. */
export class Store {
  #library = new Library();

  constructor(readonly entries: Entries, readonly surroundings: Surroundings) {}

  /** Reads what is stored now. `written` spares unpacking again what we have just packed. */
  refresh(written: ReadonlyMap<string, StoredPart | StoredDraft> = new Map()): Library {
    const before = this.#library;
    const parts = new Map<string, StoredPart>(), drafts = new Map<string, StoredDraft>();
    const packs = new Map<string, StoredPack>(), programs = new Map<string, Program>();
    const unknown = new Map<string, unknown>(),
      damaged = new Map<string, string>();
    for (const key of this.entries.keys()) {
      const raw = this.entries.get(key) ?? "";
      const name = key.slice(key.indexOf("/") + 1);
      const put = <T>(into: Map<string, T>, value: T | undefined): void => {
        if (value === undefined) damaged.set(key, raw);
        else into.set(name, value);
      };
      const unchanged = <T extends { raw: string }>(old: T | undefined): T | undefined =>
        [written.get(key) as T | undefined, old].find((stored) => stored?.raw === raw);
      if (key.startsWith(PART)) put(parts, unchanged(before.parts.get(name)) ?? readPart(raw));
      else if (key.startsWith(DRAFT)) put(drafts, unchanged(before.drafts.get(name)) ?? readDraft(raw));
      else if (key.startsWith(PROGRAM)) put(programs, readProgram(raw, name));
      else if (key.startsWith(PACK)) put(packs, unchanged(before.packs.get(name)) ?? readPack(raw));
      else if (key.startsWith(FIELD)) put(unknown, readJson(z.unknown(), () => raw));
    }
    // Keeping the same map tells whoever watches the parts that a stroke has not changed them.
    const orSame = <T>(now: ReadonlyMap<string, T>, old: ReadonlyMap<string, T>): ReadonlyMap<string, T> =>
      now.size === old.size && [...now].every(([id, value]) => old.get(id) === value) ? old : now;
    this.#library = new Library(
      orSame(parts, before.parts),
      drafts,
      unknown,
      damaged,
      programs,
      orSame(packs, before.packs),
    );
    this.surroundings.changed(this.#library);
    return this.#library;
  }

  /** Adds a part or renames one. Returns false if there is no room for another, or its entry is damaged. */
  putPart(part: SavedPart): boolean {
    const { parts, damaged } = this.refresh();
    if (damaged.has(PART + part.id)) return false;
    if (parts.size >= MAX_PARTS && !parts.has(part.id)) return false;
    this.#write(PART + part.id, storePart(part));
    return true;
  }

  /** Returns false, and deletes nothing, if the part is in use. */
  deletePart(id: string): boolean {
    const users = this.refresh().usersOf(id);
    if (users.parts.length || users.drafts.length) return false;
    this.#remove(PART + id);
    return true;
  }

  /** Saves a draft as its stage's open one. If another tab has changed it since `handle`, both are kept. */
  putDraft(draft: Draft, handle?: DraftHandle): DraftHandle {
    const ours = handle && this.entries.get(DRAFT + handle.key) === handle.raw;
    const key = ours ? handle.key : this.surroundings.newId();
    const latest = this.#library.draftsOf(draft.stageId)[0]?.[1].openedAt ?? 0;
    const stored = storeDraft(draft, Math.max(this.surroundings.now(), latest + 1));
    this.#write(DRAFT + key, stored, () => DRAFT + this.surroundings.newId());
    return { key, raw: stored.raw };
  }

  deleteDraft(key: string): void {
    this.#remove(DRAFT + key);
  }

  /** Saves a program. If another tab has changed it since it was `before`, both are kept, and this one gets a new id. */
  putProgram(program: Program, before?: Program): Program {
    const { newId } = this.surroundings, raw = this.entries.get(PROGRAM + program.id);
    const stored = raw === undefined ? undefined : readProgram(raw, program.id);
    const ours = before ? stored && storeProgram(stored) === storeProgram(before) : raw === undefined;
    const kept = ours ? program : { ...program, id: newId() };
    this.entries.set(PROGRAM + kept.id, storeProgram(kept), () => PROGRAM + newId());
    this.refresh();
    return kept;
  }

  /** The parts and drafts made for it stay. */
  deletePack(id: string): void {
    this.#remove(PACK + id);
  }

  deleteProgram(id: string): void {
    this.#remove(PROGRAM + id);
  }

  /** The player's work as it is stored, readable or not. */
  dump(): Dump {
    return this.entries.keys().filter((key) => !NOT_WORK.test(key)).sort().map((
      key,
    ) => [key, this.entries.get(key)!]);
  }

  /** Deletes all the player's work. What can't be read stays, as it may be a newer version's. */
  reset(): void {
    const { unreadable } = this.refresh();
    for (const [key] of this.dump()) if (!unreadable.has(key)) this.entries.remove(key);
    this.refresh();
  }

  /** Adds everything or nothing. The ids must be free, and drafts go behind those that are here. */
  add({ parts, drafts, programs = [], packs = [], unknown }: Save): AddRefusal | undefined {
    const library = this.#library;
    if (library.parts.size + parts.length > MAX_PARTS) return "too-many-parts";
    const written = new Map<string, StoredPart | StoredDraft>(
      parts.map((part) => [PART + part.id, storePart(part)]),
    );
    const earliest = Math.min(0, ...[...library.drafts.values()].map((draft) => draft.openedAt));
    drafts.forEach((draft, i) =>
      written.set(DRAFT + this.surroundings.newId(), storeDraft(draft, earliest - 1 - i))
    );
    const changes = new Map([...written].map(([key, stored]) => [key, stored.raw]));
    for (const program of programs) changes.set(PROGRAM + program.id, storeProgram(program));
    for (const pack of packs) {
      const key = PACK + packIdOf(pack);
      changes.set(library.damaged.has(key) ? PACK + this.surroundings.newId() : key, storePack(pack));
    }
    for (const [field, value] of unknown) {
      if (!library.damaged.has(FIELD + field)) changes.set(FIELD + field, JSON.stringify(value));
    }
    if (!this.entries.setAll(changes)) return "storage-full";
    this.refresh(written);
  }

  #remove(key: string): void {
    this.entries.remove(key);
    this.refresh();
  }

  #write(key: string, stored: StoredPart | StoredDraft, spareKey?: () => string): void {
    this.entries.set(key, stored.raw, spareKey);
    this.refresh(new Map([[key, stored]]));
  }
}

/** A store in memory alone, for reading a dump or trying changes out. */
export function scratchStore(dump: Dump): Store {
  const entries = new Entries(undefined);
  entries.setAll(new Map(dump));
  let ids = 0;
  return new Store(entries, { now: () => 0, newId: () => `scratch-${ids++}`, changed() {} });
}
