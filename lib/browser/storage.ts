import type { Persistence } from "../app/surroundings.ts";
import type { KeyValueStorage } from "../save/entries.ts";

/** Set by the build. */
declare const IS_PREVIEW: boolean;

export const isPreview = (): boolean => IS_PREVIEW;

function unlessBlocked(open: () => Storage | null): KeyValueStorage | undefined {
  try {
    return open() ?? undefined;
  } catch {
    // Browsers throw here when site data is blocked.
    return undefined;
  }
}

export const openTabStorage = (): KeyValueStorage | undefined => unlessBlocked(() => sessionStorage);

/** A preview shares its origin with the real site, so it keeps clear of localStorage. */
export const openStorage = (): KeyValueStorage | undefined =>
  unlessBlocked(() => isPreview() ? sessionStorage : localStorage);

/** Plain HTTP and older browsers have no `navigator.storage`, and so make no promise. */
export const persistence: Persistence = {
  isGranted: async () => await navigator.storage?.persisted?.() ?? false,
  ask: async () => !isPreview() && (await navigator.storage?.persist?.() ?? false),
};

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;
