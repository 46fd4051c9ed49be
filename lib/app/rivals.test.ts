import assert from "node:assert/strict";
// Players hold entries like these, so the file is never regenerated.
import stored from "../../fixtures/stored/rival-1.json" with { type: "json" };
import { findReference } from "../../stages/references.ts";
import { area } from "../game/model.ts";
import { raceWith, Rivals } from "./rivals.ts";
import { openGame, TestBrowser } from "./testing.ts";

const XOR = findReference("par:xor"), PASS = { verdict: "pass", relays: 4, proved: true };
const openRivals = async (browser) => new Rivals((await openGame(browser)).save);

Deno.test("format 1 of a rival opens whole", async () => {
  const browser = new TestBrowser();
  for (const [key, value] of Object.entries(stored)) browser.storage.setItem(key, value);
  const rivals = await openRivals(browser);
  assert.deepEqual(rivals.of("xor"), { area: 12, name: "ともだち <b>" });
  assert.deepEqual(rivals.of("cpu8"), { area: 14690, name: undefined });
  assert.equal(rivals.save.library.value.damaged.size, 0);
});

Deno.test("a rival lasts until it is replaced or removed, and only a pass makes one", async () => {
  const browser = new TestBrowser(), rivals = await openRivals(browser);
  assert.equal(rivals.take(XOR, { ...PASS, verdict: "wrong-output" }, "A"), "not-passed");
  assert.equal(rivals.of("xor"), undefined);
  rivals.take(XOR, PASS, "A");
  rivals.take(XOR, PASS, ` \u202e${"😀".repeat(40)}`);
  assert.deepEqual((await openRivals(browser)).of("xor"), { area: area(XOR), name: "😀".repeat(24) });
  rivals.remove("xor");
  assert.equal((await openRivals(browser)).of("xor"), undefined);
});

Deno.test("a full storage is reported, and a damaged entry is no rival", async () => {
  const browser = new TestBrowser(), rivals = await openRivals(browser);
  browser.storage.setItem("relay-cpu/setting/rival/not", '{"format":1,"area":-3}');
  assert.equal(rivals.of("not"), undefined);
  browser.fillStorage();
  assert.equal(rivals.take(XOR, PASS, ""), "storage-full");
});

Deno.test("a rival is beaten only by a smaller area", () => {
  assert.deepEqual([undefined, 13, 12, 11].map((best) => raceWith({ area: 12 }, best)), [
    "ahead",
    "ahead",
    "level",
    "beaten",
  ]);
});
