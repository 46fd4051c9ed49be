// The states that a player's storage can be in.
import type { Page } from "@playwright/test";

/** Writes to localStorage. The page must be on the site: `favicon.svg` is, and doesn't start the game. */
export function putInStorage(page: Page, entries: Record<string, string>): Promise<void> {
  return page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
  }, entries);
}

/** Leaves no room in localStorage. The page must be on the site. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        const longer = filler + "x".repeat(size);
        localStorage.setItem("filler", longer);
        filler = longer;
      } catch {
        // Too much, so half as much is tried next.
      }
    }
  });
}

/** Undoes `fillStorage`. */
export const freeStorage = (page: Page): Promise<void> =>
  page.evaluate(() => localStorage.removeItem("filler"));

async function deny(page: Page, names: string[]): Promise<void> {
  await page.context().addInitScript((names) => {
    for (const name of names) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  }, names);
}

/** As when site data is blocked: from the next page load on, in every tab of the profile. */
export const blockStorage = (page: Page): Promise<void> => deny(page, ["localStorage", "indexedDB"]);

/** The same, but localStorage works. */
export const blockIndexedDb = (page: Page): Promise<void> => deny(page, ["indexedDB"]);
