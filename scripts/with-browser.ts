import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { serveSite } from "../cli/site-server.ts";
import { PROFILE, TEST_SITE } from "../e2e/support/site.ts";
import { launchOptions } from "./chromium.ts";

export interface BrowserTools {
  page: Page;
  /** The full URL of a path within the site. */
  url(path?: string): string;
}

/** Opens the built site for a benchmark or a picture. A page error ends the run. */
export async function withBrowser(
  body: (tools: BrowserTools) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const { server, url: home } = await serveSite(TEST_SITE.folder, 0, TEST_SITE.basePath);
  try {
    const context = await browser.newContext({ ...PROFILE, ...options });
    const pageError = new Promise((_, reject) => context.on("weberror", (event) => reject(event.error())));
    await Promise.race([pageError, body({ page: await context.newPage(), url: (path = "") => home + path })]);
  } finally {
    await browser.close();
    server.close();
  }
}
