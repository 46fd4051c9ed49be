import type { KeyValueStorage } from "../save/entries.ts";

/** Set by the build. */
declare const IS_PREVIEW: boolean;

export const isPreview = (): boolean => IS_PREVIEW;

/** A preview shares its origin with the real site, so it keeps clear of localStorage. */
export function openStorage(): KeyValueStorage | undefined {
  try {
    return (isPreview() ? sessionStorage : localStorage) ?? undefined;
  } catch {
    // Browsers throw here when site data is blocked.
    return undefined;
  }
}
