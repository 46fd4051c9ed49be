import assert from "node:assert/strict";
import { Expander } from "../../lib/game/circuit.ts";
import { LiveBoard, specificationOf } from "../../lib/inspect/live.ts";
import { findReference } from "../../stages/references.ts";
import { BusyRelays } from "./busy-relays.ts";

Deno.test("a dive may end on any relay, however deep, until some have been seen to switch", () => {
  const circuit = new Expander(findReference).part(findReference("par:add8")), busy = new BusyRelays(circuit);
  assert.equal(busy.places().length, circuit.relayCount);
  const live = new LiveBoard(specificationOf(circuit.design), circuit);
  for (const a of [0, 1, 0, 1]) {
    live.set(live.spec.inputs.pack({ a }));
    busy.note(live.read().levels);
  }
  const { length } = busy.places();
  assert.ok(length > 0 && length <= circuit.relayCount / 8, String(length));
});
