import type { Page } from "@playwright/test";

/** Keeps a script from arriving until the result is called. */
export async function holdBack(page: Page, script: RegExp): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => release = resolve);
  await page.context().route(script, (route) => released.then(() => route.continue()));
  return release;
}
