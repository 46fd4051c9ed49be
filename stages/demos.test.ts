import assert from "node:assert/strict";
import { LiveBoard, specificationOf } from "../lib/inspect/live.ts";
import { valueLabel } from "../islands/board/levels.ts";
import { demoCircuit } from "./demos.ts";
import { IDEAS } from "../lib/catalogue/ideas.ts";

/** Each step flips one input, and is followed by what the outputs then show. */
const SHOWS = {
  relays: "a 1Z a Z1",
  tied: "a 1 b 1 a 1 b Z",
  parts: "a Z a 1",
  undriven: "a Z s 1 a 0 s Z",
  short: "a ! b 1",
  crossing: "a 101 b 111 a 010",
  buses: "b2 4 b0 5 b1 7",
  feedback: "s 1 s 1 r Z r Z",
  delay: "d Z st 1 st Z",
  clock: "d Z clk 1 d 1 clk 1",
};

Deno.test("every demo does what its words say", () => {
  for (const idea of IDEAS) {
    const circuit = demoCircuit(idea), live = new LiveBoard(specificationOf(circuit.design), circuit);
    assert.deepEqual(circuit.problems, [], idea);
    const outputs = circuit.design.pins.filter((pin) => pin.dir === "out");
    const seen = SHOWS[idea].split(" ").filter((_, i) => i % 2 === 0).flatMap((pin) => {
      live.set(live.read().inputs ^ live.spec.inputs.mask(pin));
      return [
        pin,
        outputs.map(({ name }) => valueLabel(circuit.pinNets.get(name), live.read().levels)).join(""),
      ];
    });
    assert.equal(seen.join(" "), SHOWS[idea], idea);
  }
});
