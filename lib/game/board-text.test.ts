import assert from "node:assert/strict";
import { STAGES } from "../../stages/index.ts";
import { REFERENCES } from "../../stages/references.ts";
import { BoardTextError, makeBoardText, parseBoardText } from "./board-text.ts";
import { type Design, lookupIn, pinWidth, SIDES, terminalWidth } from "./model.ts";
import { ORIENTATIONS } from "./orientation.ts";
import { Random } from "./random.ts";
import { boardAround, partOf, randomBoard } from "./testing/boards.ts";
import { readFixture } from "./testing/fixtures.ts";
import { orientDesign } from "./transform.ts";

/** All that text keeps: not the order of things, nor the turn of a constant. */
const meaning = ({ width, height, cells, placements, pins }: Design) =>
  [
    `${width}×${height}`,
    ...Object.entries(cells).map(([key, cell]) =>
      `${key} ${cell.kind} ${SIDES.map((s) => terminalWidth(cell, s))}`
    ),
    ...placements.map((p) =>
      `${[p.componentId, p.x, p.y, p.componentId === "one" || [p.rotation, p.mirror]]}`
    ),
    ...pins.map((pin) => `${[pin.name, pin.dir, pin.side, pin.index, pinWidth(pin)]}`),
  ].sort();

Deno.test("text gives each thing its place and orientation", () => {
  assert.deepEqual(parseBoardText("// note\nin a:8@w0\nout q@s1\nA = par:not\n┓ f^\nA<::"), {
    width: 2,
    height: 2,
    cells: { "0,0": { kind: "wire", n: false, e: false, s: true, w: true, bus: true } },
    placements: [
      { componentId: "relay-off", x: 1, y: 0, rotation: 1, mirror: true },
      { componentId: "par:not", x: 0, y: 1, rotation: 2, mirror: false },
    ],
    pins: [{ name: "a", dir: "in", side: "w", index: 0, width: 8 }, {
      name: "q",
      dir: "out",
      side: "s",
      index: 1,
    }],
  });
});

Deno.test("a board survives being written and read", () => {
  const random = new Random(1), parts = lookupIn(REFERENCES);
  const boards = [
    ...REFERENCES.flatMap((part) => ORIENTATIONS.map((way) => orientDesign(part.design, way, parts))),
    ...STAGES.map((stage) => randomBoard(random, stage)),
    ...readFixture("large").parts.map((part) => part.design),
  ];
  for (const board of boards) {
    assert.deepEqual(meaning(parseBoardText(makeBoardText(board, parts))), meaning(board));
  }
});

const refuses = (action: () => unknown, message: RegExp) =>
  assert.throws(action, (error) => error instanceof BoardTextError && message.test(error.message));

Deno.test("bad text is refused with its line and cause", () => {
  refuses(() => parseBoardText("in a@x0"), /^line 1: "a@x0" is not like/);
  refuses(() => parseBoardText(". .\n\n. . ."), /^line 3: 3 cells, where the rows above have 2/);
  refuses(() => parseBoardText(". Q>"), /"Q" at x=1 means nothing/);
  refuses(() => parseBoardText("N ."), /"N" at x=0 needs an arrow/);
  refuses(() => parseBoardText(".1. ."), /"1" at x=0 is out of step/);
  refuses(() => parseBoardText("F = par:full-adder"), /"F" already means relay-off/);
});

Deno.test("a board that text can't hold is refused, not garbled", () => {
  const empty = parseBoardText("."), parts = (id: string) => partOf(id, empty);
  refuses(() => makeBoardText(boardAround(parts("my part")), parts), /"my part" can't be written/);
  for (const name of ["a b", "a:8", ""]) {
    const pins = [{ name, dir: "in", side: "n", index: 0 } as const];
    refuses(() => makeBoardText({ ...empty, pins }, parts), /can't be written/);
  }
  const placements = Array.from(
    { length: 23 },
    (_, x) => ({ ...boardAround(parts(`p${x}`)).placements[0], x }),
  );
  refuses(() => makeBoardText({ ...empty, width: 23, placements }, parts), /more than 22 kinds/);
});
