// All that the game needs from outside. A page gives it the browser's, and a test its own.
import type * as explainer from "../game/explain/explainer.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { KeyValueStorage } from "../save/entries.ts";
import type { Dump } from "../save/store.ts";
import type { BinKey } from "./bin.ts";
import type { GameJobs } from "./game-jobs.ts";
import type { SnapshotKey } from "./snapshots.ts";
import type { Catalogue } from "./stages.ts";

/** Roomy, slow storage, which may be full or blocked. Keys come in order. */
export interface Archive<Key, Value> {
  keys(): Promise<Key[]>;
  get(key: Key): Promise<Value | undefined>;
  set(key: Key, value: Value): Promise<void>;
  delete(key: Key): Promise<void>;
}

export interface Clock {
  now(): number;
  /** Runs a task of its own after some milliseconds, unless the result is called first. */
  after(ms: number, task: () => void): () => void;
}

/** The browser's promise not to erase the site's storage. */
export interface Persistence {
  isGranted(): Promise<boolean>;
  ask(): Promise<boolean>;
}

export type Explainer = typeof explainer;

export interface Surroundings {
  catalogue: Catalogue;
  /** Shared by all tabs. There is none if it is blocked. */
  storage?: KeyValueStorage;
  /** This tab's own, which lasts through a reload. */
  tabStorage?: KeyValueStorage;
  bin: Archive<BinKey, Dump>;
  snapshots: Archive<SnapshotKey, Dump>;
  persistence: Persistence;
  jobs: Jobs<GameJobs>;
  /** Tells the player, and gives nothing, if it can't be had. */
  loadExplainer(): Promise<Explainer | undefined>;
  clock: Clock;
  newId(): string;
}

export const DAY_MS = 86_400_000;
