// Makes the pictures that are kept in the repository: `npm run pictures`.
import { readFileSync } from "node:fs";
import { type BrowserTools, withBrowser } from "./with-browser.ts";
import { Player } from "../e2e/support/player.ts";
import { buildTestSite } from "./build.ts";

async function icons({ page }: BrowserTools): Promise<void> {
  const icon = readFileSync("static/favicon.svg", "utf8");
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin:0;overflow:hidden;background:#1c2622">${icon}`);
    await page.screenshot({ path: `static/icon-${size}.png` });
  }
}

async function socialPreview({ page, url }: BrowserTools): Promise<void> {
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto(url());
  await page.getByRole("button", { name: "Run" }).click();
  await page.locator(".showcase output", { hasText: "2" }).waitFor();
  await page.screenshot({
    path: "static/social.png",
    style: `.bar nav, .chapter, .hero .button, .showcase-controls, figcaption { display: none !important }
      .hero { --glass-height: 540px !important } .hero h1 { font-size: 58px !important }
      .hero p { font-size: 23px !important }`,
  });
}

async function editor({ page, url }: BrowserTools): Promise<void> {
  await page.setViewportSize({ width: 1400, height: 760 });
  const player = new Player(page);
  await page.goto(url("play?stage=full-adder"));
  await player.button("Show me").click();
  await player.button(/Show the record board/).click();
  await player.button(/copy/).click();
  await player.sees("pass");
  await page.locator(".inputs .switch").first().click();
  await page.screenshot({ path: "docs/images/editor.png" });
}

if (!buildTestSite()) Deno.exit(1);
for (const draw of [icons, socialPreview, editor]) {
  await withBrowser(draw, { colorScheme: "dark", reducedMotion: "reduce" });
}
