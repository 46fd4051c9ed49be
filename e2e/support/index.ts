import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { serveSite } from "../../cli/site-server.ts";
import { findChromium } from "../../scripts/chromium.ts";
import { TEST_SITE } from "./site.ts";

export interface BrowserTools {
  /** A blank page in a clean profile. */
  page: Page;
  /** The full URL of a path within the site, such as `play?stage=not`. */
  url(path?: string): string;
  /** A blank page in another clean profile. Its options are laid over the test's. */
  newProfile(options?: BrowserContextOptions): Promise<Page>;
}

type Body = (tools: BrowserTools) => Promise<void>;

const DEFAULT_OPTIONS: BrowserContextOptions = {
  viewport: { width: 1440, height: 900 },
  locale: "en-US",
  serviceWorkers: "block",
};
const ACTION_TIMEOUT_MS = 20_000;

/** A test on the built site. A page error, or a request that leaves the site, fails it. */
export function browserTest(name: string, body: Body, options: BrowserContextOptions = {}): void {
  // Playwright keeps timers and pipes of its own past `close`.
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false, fn: () => withBrowser(body, options) });
}

export async function withBrowser(
  body: Body,
  options: BrowserContextOptions = {},
  folder = TEST_SITE.folder,
): Promise<void> {
  const executablePath = findChromium();
  assert(executablePath, "No Chrome or Chromium was found. `npm run test:browser` installs one.");
  assert(existsSync(TEST_SITE.folder), "The site is not built. `npm run test:browser` builds it.");

  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  const { server, url: home } = await serveSite(folder, 0, TEST_SITE.basePath);
  const faults: string[] = [];
  const newProfile = (own: BrowserContextOptions = {}): Promise<Page> =>
    openWatchedPage(browser, { ...DEFAULT_OPTIONS, ...options, ...own }, home, faults);
  try {
    await body({ page: await newProfile(), url: (path = "") => home + path.replace(/^\//, ""), newProfile });
  } catch (cause) {
    // A fault usually explains the timeout that follows it, so it is told first.
    throw faults.length ? new Error(faults.join("\n"), { cause }) : cause;
  } finally {
    await browser.close();
    server.close();
  }
  if (faults.length) throw new Error(faults.join("\n"));
}

async function openWatchedPage(
  browser: Browser,
  options: BrowserContextOptions,
  home: string,
  faults: string[],
): Promise<Page> {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(ACTION_TIMEOUT_MS);
  context.on("weberror", (event) => faults.push(`Page error: ${event.error().stack || event.error()}`));
  await context.route((url) => /^https?:$/.test(url.protocol) && !url.href.startsWith(home), (route) => {
    faults.push(`Request outside the site: ${route.request().url()}`);
    return route.abort();
  });
  return context.newPage();
}
