// Makes the pictures that are kept in the repository: `npm run pictures`.
import { readFileSync } from "node:fs";
import { withBrowser } from "../e2e/support/index.ts";
import { buildTestSite } from "./steps.ts";

if (!buildTestSite()) Deno.exit(1);
await withBrowser(async ({ newProfile }) => {
  for (const size of [192, 512]) {
    const page = await newProfile({ viewport: { width: size, height: size } });
    await page.setContent(
      `<body style="margin:0;overflow:hidden;background:#1c2622">${
        readFileSync("static/favicon.svg", "utf8")
      }`,
    );
    await page.screenshot({ path: `static/icon-${size}.png` });
  }
});
