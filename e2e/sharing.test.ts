import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { relayCpu } from "../cli/test-support.ts";
import { readFixture } from "../lib/game/testing/fixtures.ts";
import { test } from "./support/index.ts";
import { confirmImport, exportEverything, importFile, importParts } from "./support/library.ts";
import { Player } from "./support/player.ts";

const { lookup } = readFixture("rules");
const saveOf = (...components) => JSON.stringify({ version: 1, components, drafts: {}, best: {} });
const fileOf = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const stored = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => !key.includes("/cache/") && !key.includes("/setting/"))
      .sort()
  );

async function choose(page, ...files) {
  await page.locator("html[data-theme]").waitFor();
  await page.locator("input[type=file]").setInputFiles(files);
}

async function downloaded(page, button) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return {
    name: (await download).suggestedFilename(),
    bytes: readFileSync(await (await download).path()),
  };
}

test("an import shows first what is new, identical or in conflict, and twice changes nothing", async ({ page, url }) => {
  await page.goto(url("library"));
  await importParts(page, [lookup("zero"), lookup("and-in-one-cell")]);
  const files = [
    fileOf("a.json", saveOf(lookup("zero"), lookup("not-with-a-buzzer"))),
    fileOf("b.json", saveOf({ ...lookup("four-relay-flip-flop"), id: "and-in-one-cell" })),
  ];
  await choose(page, ...files);
  const listed = (standing) => page.locator(`[data-standing="${standing}"] li`).allTextContents();
  await page.getByRole("dialog").waitFor();
  assert.deepEqual(await Promise.all(["new", "identical", "conflict"].map(listed)), [
    ["not-with-a-buzzer"],
    ["zero"],
    ["four-relay-flip-flop"],
  ]);
  await confirmImport(page, "Someone else’s");
  await page.locator('[data-part="not-with-a-buzzer"][data-verdict="oscillation"]').waitFor();

  const once = await stored(page);
  await choose(page, ...files);
  await confirmImport(page, "Someone else’s");
  assert.deepEqual(await stored(page), once);
  await page.locator('[data-verdict="pass"]').nth(2).waitFor();
  assert.deepEqual(JSON.parse(readFileSync(await exportEverything(page), "utf8")).best, {
    and: 1,
    zero8: 868,
  });
});

test.describe(() => {
  test.use({ locale: "ja-JP" });
  test("files can be dropped or pasted, and one bad file stops them all, in the player's language", async ({ page, url }) => {
    await page.goto(url("library"));
    await choose(
      page,
      fileOf("よい.json", saveOf(lookup("zero"))),
      fileOf("わるい.json", saveOf(lookup("zero")).slice(0, 30)),
    );
    await page.getByText(/わるい\.json: ファイルが 1 行目の \d+ 文字目で途切れています/).waitFor();
    assert.deepEqual(await stored(page), []);
    await page.getByRole("button", { name: "English" }).click();

    for (const [how, id] of [["drop", "zero"], ["paste", "and-in-one-cell"]]) {
      await page.evaluate(([how, text]) => {
        const data = new DataTransfer();
        if (how === "drop") data.items.add(new File([text], "save.json"));
        else data.setData("text", text);
        const event = how === "drop"
          ? new DragEvent(how, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(how, { clipboardData: data, bubbles: true });
        document.body.dispatchEvent(event);
      }, [how, saveOf(lookup(id))]);
      await confirmImport(page);
      await page.locator(`[data-part="${id}"]`).waitFor();
    }
  });
});

test("an import that won't fit adds nothing, and offers a choice", async ({ page, url }) => {
  await page.goto(url("library"));
  await page.evaluate(() => localStorage.setItem("filler", "x".repeat(5 * 2 ** 20 - 10_000)));
  await choose(
    page,
    fileOf(
      "big.json",
      saveOf(
        lookup("workbench-part"),
        lookup("and-from-a-workbench-part"),
        readFixture("large").lookup("cpu"),
      ),
    ),
  );
  await page.getByRole("radio", { name: "My own save" }).check();
  await page.getByRole("button", { name: "Add to my library" }).click();
  await page.getByText("has no room for it").waitFor();
  assert.equal((await stored(page)).length, 1);
  await page.getByRole("checkbox", { name: "and-from-a-workbench-part" }).check();
  await confirmImport(page);
  await page.getByText("Imported 2 parts").waitFor();
});

test("a part travels as a link, a file or a picture, and its name stays text", async ({ page, url, newProfile }) => {
  const name = `<img src=x onerror=alert(1)> & "論理積"]]>/\u202e`;
  const part = { ...lookup("and-from-a-workbench-part"), id: "__proto__", name };
  await page.goto(url("library"));
  await importParts(page, [lookup("workbench-part"), part, lookup("zero")]);
  await page.locator('[data-part="__proto__"]').getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  await page.getByText("Other formats").click();
  const file = await downloaded(page, "Download the file"), svg = await downloaded(page, "SVG picture");
  assert.doesNotMatch(file.name, /[<>/\u202e]/);
  assert.deepEqual(JSON.parse(new TextDecoder().decode(file.bytes)).components.map(({ id }) => id), [
    "workbench-part",
    "__proto__",
  ]);
  const picture = new TextDecoder().decode(svg.bytes);
  assert.equal(
    relayCpu(["draw", "save.json", "__proto__"], { "save.json": file.bytes }).stdout,
    picture + "\n",
  );
  const title = await page.evaluate(
    (svg) =>
      new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("parsererror, title").textContent,
    picture,
  );
  assert.equal(title, name.replace("\u202e", "\uFFFD"));
  assert.deepEqual([...(await downloaded(page, "PNG picture")).bytes.slice(1, 4)], [...Buffer.from("PNG")]);

  const friend = await newProfile(), player = new Player(friend);
  await friend.goto(link);
  await friend.locator('[data-verdict="pass"]').waitFor();
  assert.equal(await friend.locator("h1").textContent(), name);
  await player.click([0, -1]);
  await player.click([-1, 0]);
  await friend.locator('[data-output="out"].lit').waitFor();
  assert.deepEqual(await stored(friend), []);
  await player.button("Add to my library").click();
  await friend.getByRole("link", { name: /^Added/ }).click();
  await friend.locator('[data-part="__proto__"]', { hasText: "Someone else’s" }).waitFor();

  await friend.goto(link.slice(0, -40));
  await friend.getByText("The link is cut short").waitFor();
});

test("a CPU is offered as a file and not a link, and a billion cells are refused", async ({ page, url }) => {
  await page.goto(url("library"));
  await importFile(page, "fixtures/large.json");
  await page.locator('[data-part="cpu"]').getByRole("button", { name: "Share" }).click();
  await page.getByText("too large for a link").waitFor();
  await page.reload();
  const size = { width: 40_000, height: 25_000 }, and = lookup("and-in-one-cell");
  await importParts(page, [{ ...and, ...size, id: "vast", design: { ...and.design, ...size } }]);
  await page.locator('[data-part="vast"][data-verdict="invalid"]').getByRole("button", {
    name: "See why it fails",
  }).click();
  await page.getByText("512×512 at most").waitFor();
});

test("the policy lets no script run that isn't the site's", async ({ page, url }) => {
  await page.goto(url());
  const blocked = await page.evaluate(() =>
    new Promise((resolve) => {
      document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
      document.body.append(
        Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }),
      );
    })
  );
  assert.deepEqual([blocked, await page.title()], ["script-src-elem", "Relay to CPU"]);
});
