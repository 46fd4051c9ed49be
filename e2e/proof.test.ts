import { findReference } from "../stages/references.ts";
import { expect, test } from "./support/index.ts";
import { importFile, importParts, openCopy } from "./support/library.ts";
import { Player } from "./support/player.ts";

test("a stored part that is wrong in one case is kept and marked, and leads to its failing run", async ({ page, url }) => {
  await page.goto(url("library"));
  await importFile(page, "fixtures/rare-increment.json");
  await page.locator('.part-card[data-verdict="wrong-output"]').getByRole("button", {
    name: "See why it fails",
  }).click();
  await new Player(page).sees("wrong-output");
  await expect(page.locator(".findings")).toContainText("19");
});

test("a CPU is proved, by code that a gate never downloads", async ({ page, url }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const hasProver = () => fetched.some((address) => /\/judge-[^/]*\.js$/.test(address));
  await page.goto(url("library"));
  await importParts(page, [findReference("par:xor")]);
  await page.locator('.part-card[data-verdict="pass"]').waitFor();
  expect(hasProver()).toBe(false);
  await importParts(page, [findReference("record:cpu8")]);
  await openCopy(page, "record:cpu8");
  await expect(page.locator(".verdict")).toContainText("Proved");
  expect(hasProver()).toBe(true);
});

test("if the prover doesn't load, that is told, and trying again gets the proof", async ({ page, url }) => {
  const prover = /\/judge-[^/]*\.js$/;
  await page.context().route(prover, (route) => route.fulfill({ status: 404 }));
  await page.goto(url("library"));
  await importParts(page, [findReference("record:register8")]);
  await page.getByText("Boards can’t be checked").waitFor();
  await page.context().unroute(prover);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator('.part-card[data-verdict="pass"]').waitFor();
});
