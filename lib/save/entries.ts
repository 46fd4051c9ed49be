/** The part of Web Storage that we use. */
export interface KeyValueStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export const PREFIX = "relay-cpu/";
export const LEGACY_KEY = "cpu.kbn.one/save", LEGACY_PICKED_UP = "legacy-picked-up";
/** Entries under this can be made again, so they give way to the player's work. */
export const CACHE = "cache/";

interface Unwritten {
  value: string;
  /** What was stored when this first failed to replace it. */
  replaces: string | undefined;
  spareKey?: () => string;
}

/** Our entries in a storage that may be full or blocked. What can't be written is held here until it can. */
export class Entries {
  readonly #unwritten = new Map<string, Unwritten>();

  constructor(readonly storage: KeyValueStorage | undefined) {}

  get allWritten(): boolean {
    return this.#unwritten.size === 0;
  }

  /** The room that this origin's storage takes, ours or not: a character each, or two where WebKit would charge that. */
  get used(): number {
    let sum = 0;
    for (let i = 0; i < (this.storage?.length ?? 0); i++) {
      const key = this.storage!.key(i)!, value = this.storage!.getItem(key)!;
      sum += key.length + value.length * (/[\u0100-\uffff]/.test(value) ? 2 : 1);
    }
    return sum;
  }

  /** Whether the latest value of an entry is only in memory. */
  isHeld(key: string): boolean {
    return this.#unwritten.has(key);
  }

  keys(): string[] {
    const keys = new Set(this.#unwritten.keys());
    for (let i = 0; i < (this.storage?.length ?? 0); i++) {
      const key = this.storage?.key(i);
      if (key?.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
    return [...keys];
  }

  get(key: string): string | undefined {
    return this.#unwritten.get(key)?.value ?? this.#stored(key);
  }

  /** If the write has to wait and another tab writes the key meanwhile, the value goes to `spareKey` instead. */
  set(key: string, value: string, spareKey?: () => string): void {
    const { replaces } = this.#unwritten.get(key) ?? { replaces: this.#stored(key) };
    this.#unwritten.set(key, { value, replaces, spareKey });
    this.retry();
  }

  /** For what can be done without, such as a cache: it is dropped if it doesn't fit. */
  trySet(key: string, value: string): boolean {
    try {
      this.storage?.setItem(PREFIX + key, value);
      return this.storage !== undefined;
    } catch {
      return false;
    }
  }

  /** Writes all of them, or none if they don't fit. With no storage at all, they are held like any other. */
  setAll(changes: ReadonlyMap<string, string>): boolean {
    if (!this.storage) {
      changes.forEach((value, key) => this.set(key, value));
      return true;
    }
    const undo: [string, string | null][] = [];
    for (const [key, value] of changes) {
      const before = this.storage.getItem(PREFIX + key);
      if (!this.#write(key, value)) {
        for (const [key, before] of undo.reverse()) {
          if (before === null) this.storage.removeItem(PREFIX + key);
          else this.trySet(key, before);
        }
        return false;
      }
      undo.push([key, before]);
    }
    for (const key of changes.keys()) this.#unwritten.delete(key);
    return true;
  }

  remove(key: string): void {
    this.#unwritten.delete(key);
    this.storage?.removeItem(PREFIX + key);
    this.retry();
  }

  retry(): void {
    if (!this.storage) return;
    for (const [key, { value, replaces, spareKey }] of this.#unwritten) {
      if (spareKey && this.#stored(key) !== replaces) {
        this.#unwritten.delete(key);
        // This loop comes to the new key in its turn.
        this.#unwritten.set(spareKey(), { value, replaces: undefined });
      } else if (this.#write(key, value)) this.#unwritten.delete(key);
    }
  }

  #stored(key: string): string | undefined {
    return this.storage?.getItem(PREFIX + key) ?? undefined;
  }

  #write(key: string, value: string): boolean {
    if (this.trySet(key, value)) return true;
    if (!this.storage) return false;
    const caches = this.keys().filter((key) => key.startsWith(CACHE));
    for (const cache of caches) this.storage.removeItem(PREFIX + cache);
    return caches.length > 0 && this.trySet(key, value);
  }
}
