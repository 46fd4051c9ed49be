import assert from "node:assert/strict";
import { decode, decodeFrames } from "modern-gif";
import { MAX_BYTES } from "../lib/posting/animate.ts";
import { expect, test } from "./support/index.ts";
import { Player } from "./support/player.ts";
import { sendButton, shareButton, withInsides } from "./support/posting.ts";
import { downloadFrom, draftEntry, openWith, partEntries } from "./support/saves.ts";

const openLibrary = (page, url, ...ids) =>
  openWith(page, url, "library", partEntries(...withInsides(...ids)));
const preview = (page) => page.locator(".preview img");
const typeOfPreview = (page) => preview(page).evaluate((image) => globalThis.blobTypes.get(image.currentSrc));

async function savedGif(page) {
  const { name, buffer } = await downloadFrom(sendButton(page));
  return { name, bytes: new Uint8Array(buffer) };
}

/** Whether there is brass where the mark's plate goes, near the south-east corner. */
function hasMark(bytes) {
  const [{ data, width, height }] = decodeFrames(bytes, { range: [0, 0] });
  const at = 4 * ((height - 33) * width + width - 38);
  return data[at] - data[at + 2] > 80;
}

test("a board's GIF loops through frames that differ, and nothing of it is loaded before", async ({ page, url }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await openLibrary(page, url, "par:xor");
  await shareButton(page, "par:xor").waitFor();
  assert.deepEqual(requested.filter((address) => /ShareDialog|Poster|posting/.test(address)), []);
  await shareButton(page, "par:xor").click();
  const { name, bytes } = await savedGif(page), gif = decode(bytes), frames = decodeFrames(bytes);
  assert.ok(requested.some((address) => /posting\.worker/.test(address)));
  assert.match(name, /^XOR.*\.gif$/);
  assert.deepEqual([gif.looped, gif.loopCount], [true, 0]);
  assert.equal(frames.filter(({ delay }) => delay > 300).length, 4);
  assert.ok(frames.length > 4);
  frames.slice(1).forEach(({ data }, i) => assert.ok(data.some((value, at) => value !== frames[i].data[at])));
  assert.ok(hasMark(bytes));
  assert.equal(await preview(page).evaluate((image) => image.naturalWidth), gif.width);
});

test("a draft that fails has an animation, but no mark", async ({ page, url }) => {
  const [nand] = withInsides("record:nand").slice(-1);
  await openWith(page, url, "play?stage=and", draftEntry("wrong", "and", nand.design));
  const player = new Player(page);
  await player.button("More actions").click();
  await player.button("Share").click();
  assert.ok(!hasMark((await savedGif(page)).bytes));
});

test("the CPU's GIF can be cancelled and made again, and is small enough to post", async ({ page, url }) => {
  await openLibrary(page, url, "par:cpu8");
  await shareButton(page, "par:cpu8").click();
  await page.locator(".post progress[value]").waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(preview(page)).toBeVisible();
  await page.getByRole("button", { name: "Make the animation" }).press("Enter");
  const { bytes } = await savedGif(page);
  assert.ok(bytes.length < MAX_BYTES && decode(bytes).frames.length > 40);
});

test("a worker that doesn't load is reported, and can be tried again", async ({ page, url }) => {
  await openLibrary(page, url, "par:not");
  await page.route(/posting\.worker/, (route) => route.abort(), { times: 1 });
  await shareButton(page, "par:not").click();
  await page.getByText("could not be made").waitFor();
  await page.getByRole("button", { name: "Make the animation" }).press("Enter");
  await sendButton(page).waitFor();
});

test("a player who wants less motion is shown a still", async ({ page, url }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    globalThis.blobTypes = new Map();
    URL.createObjectURL = (blob) => {
      const address = create(blob);
      globalThis.blobTypes.set(address, blob.type);
      return address;
    };
  });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openLibrary(page, url, "par:not");
  await shareButton(page, "par:not").click();
  await expect.poll(() => typeOfPreview(page)).toBe("image/gif");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => typeOfPreview(page)).toBe("image/png");
});

test("the share sheet gets the file while the press is fresh, and a refusal saves it instead", async ({ page, url }) => {
  await page.addInitScript(() => {
    const answers = ["AbortError", "NotAllowedError"];
    globalThis.shared = [];
    navigator.canShare = () => true;
    navigator.share = ({ files }) => {
      globalThis.shared.push([files[0].type, globalThis.event?.type]);
      return Promise.reject(new DOMException("", answers.shift()));
    };
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await openLibrary(page, url, "par:not");
  await shareButton(page, "par:not").click();
  await page.getByRole("button", { name: "Share the GIF" }).press("Enter");
  await downloadFrom(sendButton(page));
  assert.deepEqual(await page.evaluate("shared"), [["image/gif", "click"], ["image/gif", "click"]]);
  assert.equal(downloads.length, 1);
});

test("the poster is offered once a stage is cleared, and grows with the player's boards", async ({ page, url }) => {
  const button = page.getByRole("button", { name: "Poster" });
  await openLibrary(page, url);
  await expect(button).toHaveCount(0);
  const heights = [];
  for (const id of ["par:not", "par:add8"]) {
    await openLibrary(page, url, id);
    await button.click();
    const { buffer } = await downloadFrom(sendButton(page));
    assert.deepEqual([buffer.toString("ascii", 1, 4), buffer.readUInt32BE(16)], ["PNG", 2400]);
    heights.push(buffer.readUInt32BE(20));
  }
  assert.ok(heights[1] > heights[0]);
});

test("a friend's link leaves a rival, whose name stays text, until it is beaten and removed", async ({ page, url, newProfile }) => {
  await openLibrary(page, url, "par:xor");
  await shareButton(page, "par:xor").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await newProfile(), strip = friend.locator('[data-stage="xor"] + .rival');
  await friend.goto(link);
  await friend.getByRole("button", { name: "Try to beat 12" }).click();
  await friend.getByRole("textbox", { name: "Whose is it?" }).fill("<b>あ</b>");
  await friend.keyboard.press("Enter");
  await friend.waitForURL(/stage=xor/);
  await friend.goto(url());
  await expect(strip).toHaveText("<b>あ</b>To beat 12");

  await openWith(friend, url, "", partEntries(...withInsides("record:xor")));
  await expect(strip).toContainText("Beaten 12");
  await strip.getByRole("button", { name: "Remove the rival" }).click();
  await expect(strip).toHaveCount(0);
});

test("a link whose board fails offers no rival", async ({ page, url }) => {
  const nand = withInsides("record:nand").at(-1);
  await openWith(page, url, "library", partEntries({ ...nand, stageId: "and" }));
  await shareButton(page, nand.id).click();
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await page.locator('.badge.bad[data-verdict="wrong-output"]').waitFor();
  await expect(page.getByRole("link", { name: "Try this stage" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Try to beat" })).toHaveCount(0);
});
