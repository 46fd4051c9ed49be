import assert from "node:assert/strict";
import { Expander } from "../../../lib/game/circuit.ts";
import { lookupIn } from "../../../lib/game/model.ts";
import { ORIENTATIONS, orientCell, orientSide, orientSize } from "../../../lib/game/orientation.ts";
import { partOf } from "../../../lib/game/testing/boards.ts";
import { longChain } from "../../../lib/game/testing/huge.ts";
import { LiveBoard, specificationOf } from "../../../lib/inspect/live.ts";
import { findReference, REFERENCES } from "../../../stages/references.ts";
import { isHigh } from "../levels.ts";
import { CELL } from "../strokes.ts";
import { planOf } from "./plan.ts";

const CPU = new Expander(findReference).part(findReference("par:cpu8")!);
const whole = (pixelsPerCell) => ({
  x: 0,
  y: 0,
  width: 512 * pixelsPerCell,
  height: 512 * pixelsPerCell,
  pixelsPerCell,
});

Deno.test("an open CPU shows each of its relays once, in the state that the simulator has", () => {
  const live = new LiveBoard(specificationOf(CPU.design), CPU);
  for (const clk of [0, 1, 0]) live.set(live.spec.inputs.pack({ i: 0x2b, clk }));
  const { levels } = live.read(), { coil, in: input, defaultOn } = CPU.relays;
  const { relays } = planOf({ circuit: CPU, levels, view: whole(5), opening: "all" }).scene;
  assert.equal(new Set(relays.map(({ x, y }) => `${x},${y}`)).size, CPU.relayCount);
  assert.deepEqual(
    relays.map(({ isEnergised, isLive, openness }) => [isEnergised, isLive, openness === 0]),
    [...coil].map((net, i) => [
      isHigh(levels[net]),
      isHigh(levels[input[i]]),
      isHigh(levels[net]) !== Boolean(defaultOn[i]),
    ]),
  );
});

Deno.test("the insides of a part turn and mirror with it, to any depth", () => {
  const part = findReference("par:full-adder")!;
  const relaysOf = (design) =>
    planOf({ circuit: new Expander(lookupIn(REFERENCES)).board(design), view: whole(5), opening: "all" })
      .scene.relays.map((relay) => ({
        cell: { x: Math.floor(relay.x / CELL), y: Math.floor(relay.y / CELL) },
        sides: [orientSide("n", relay), orientSide("e", relay)],
      }));
  for (const orientation of ORIENTATIONS) {
    const placements = [{ componentId: part.id, x: 0, y: 0, ...orientation }];
    assert.deepEqual(
      relaysOf({ ...orientSize(part, orientation), cells: {}, pins: [], placements }),
      relaysOf(part.design).map(({ cell, sides }) => ({
        cell: orientCell(cell, part, orientation),
        sides: sides.map((side) => orientSide(side, orientation)),
      })),
    );
  }
});

Deno.test("zooming in opens more and more, until every relay shows", () => {
  const counts = [4, 16, 40, 160].map((size) =>
    planOf({ circuit: CPU, view: whole(size), opening: "by-zoom" }).scene.relays.length
  );
  assert(counts.every((count, i) => i === 0 || count > counts[i - 1]), String(counts));
  assert.equal(counts.at(-1), CPU.relayCount);
});

Deno.test("a huge board is a mosaic from afar, and close up only what is in view is listed", () => {
  const circuit = new Expander(lookupIn([])).part(partOf("chain", longChain(220, { buzzes: false })));
  const far = planOf({ circuit, view: whole(1), opening: "all" });
  assert.equal(far.mosaic?.length, 220 * 220);
  assert.equal(far.scene.relays.length, 0);
  const view = { x: -2000, y: -2000, width: 400, height: 400, pixelsPerCell: 40 };
  assert.equal(planOf({ circuit, view, opening: "all" }).scene.relays.length, 100);
});
