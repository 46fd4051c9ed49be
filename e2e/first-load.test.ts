import { LANGUAGES } from "../lib/i18n/language.ts";
import { firstLoad } from "./support/first-load.ts";
import { expect, test } from "./support/index.ts";

const MOST_KB = 120;

for (const language of LANGUAGES) {
  test(`the editor's first load in ${language} is under ${MOST_KB} kB`, async ({ newProfile, url }) => {
    const page = await newProfile({ locale: language });
    const { kB, files } = await firstLoad(page, url);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    const list = files.map(({ name, kB }) => `${kB.toFixed(1).padStart(6)} ${name}`).join("\n");
    expect(list).toContain("game.worker");
    expect(kB, `See "The first load" in docs/performance.md. The files, in kB:\n${list}`)
      .toBeLessThan(MOST_KB);
  });
}
