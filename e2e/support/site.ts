import { env } from "node:process";
import type { BrowserContextOptions } from "@playwright/test";

/** The built site that is tested, and the sub-path that it is built for. `TEST_SITE` names another build. */
export const TEST_SITE = { folder: env.TEST_SITE || "dist/e2e", basePath: "/some/sub-path/" };

/** The browser that a test gets unless it asks for another. */
export const PROFILE = {
  viewport: { width: 1440, height: 900 },
  locale: "en-US",
  serviceWorkers: "block",
} satisfies BrowserContextOptions;
