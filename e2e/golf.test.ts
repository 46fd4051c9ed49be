import { expect, test } from "./support/index.ts";
import { partFrom } from "./support/library.ts";
import { Player } from "./support/player.ts";
import { openWith, partEntries } from "./support/saves.ts";

const nand = (rows) => partFrom("mine", "nand", `in a@n1 b@n0\nout out@e1\n${rows}`);
const AT_PAR = nand("└─fv.\n1 N>──"), OVER_PAR = nand("└─fv. .\n1 N>────");

test("hints below par wait for par, and the other bests for a clear", async ({ page, url }) => {
  await openWith(page, url, "play?stage=nand", partEntries(OVER_PAR));
  await page.getByText("Relays and rounds").click();
  await expect(page.locator(".other-bests tbody td")).toHaveText(["2", "2", "2", "1"]);
  await expect(page.locator(".figures .target")).toContainText("Par6");
  await expect(page.getByRole("button", { name: /^Below par/ })).toHaveCount(0);
});

test("at par, the next step is beside the area, and two more hints lead to it", async ({ page, url }) => {
  await openWith(page, url, "play?stage=nand", partEntries(AT_PAR));
  const player = new Player(page);
  await player.button("Below par: the idea").click();
  await expect(page.locator(".figures .target")).toContainText("Next5");
  await player.button("Below par: how many relays?").click();
  await expect(page.locator(".hints.golf li")).toContainText(["needn’t be a constant", "has 2 relays"]);
});

test("a record names its wires, and has captions until the player takes another step", async ({ page, url }) => {
  await page.goto(url("play?stage=register8"));
  const player = new Player(page), tour = page.locator(".tour");
  await player.button("Show me").click();
  await player.button(/^Show the record/).click();
  await expect(tour.locator(".wire-names text")).toHaveCount(2);
  await expect(tour.locator(".region")).toHaveCount(2);
  await player.button("Watch it work").click();
  await expect(tour.locator(".caption")).toContainText("Now clk will rise");
  for (const words of ["hasn’t heard yet", "got through to write", "have taken d"]) {
    await player.button("Next moment").click();
    await expect(tour.locator(".caption")).toContainText(words);
  }
  await expect(tour.locator('[data-output="q"]')).toContainText("170");
  await tour.getByRole("button", { name: "st", exact: true }).click();
  await expect(tour.locator(".caption")).toHaveCount(0);
});
