import assert from "node:assert/strict";
import { findReference } from "../../stages/references.ts";
import { Expander } from "../game/circuit.ts";
import { netlistOf } from "../game/netlist.ts";
import { Random } from "../game/random.ts";
import { LiveBoard, specificationOf } from "../inspect/live.ts";
import { CEILINGS } from "./channels.ts";
import { clatterOf } from "./clatter.ts";
import { CUES } from "./cues.ts";
import { armsMoved, rippleOf } from "./ripple.ts";
import { render, SAMPLE_RATE, workOf } from "./synthesis.ts";

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const pulling = (pulled, rounds = 1) => Array(rounds).fill({ pulled, released: 0 });
const clatter = (ripple, seconds = 1) => clatterOf(ripple, seconds, new Random(1));
const unlimited = (strikes) => render(strikes, 1e6);

function rippleOn(id, before, after) {
  const circuit = new Expander(findReference).part(findReference(id)), spec = specificationOf(circuit.design);
  const live = new LiveBoard(spec, circuit), inputs = spec.inputs.pack(after);
  live.set(spec.inputs.pack(before));
  const from = live.read().levels;
  live.set(inputs);
  const netlist = netlistOf(circuit, spec.inputs, spec.outputs);
  return rippleOf(netlist, { from, steps: [inputs], to: live.read().levels });
}

Deno.test("a relay is heard to pull in and to let go, and a board at rest is silent", () => {
  assert.deepEqual(rippleOn("par:not", { a: 0 }, { a: 1 }), [{ pulled: 1, released: 0 }]);
  assert.deepEqual(rippleOn("par:not", { a: 1 }, { a: 0 }), [{ pulled: 0, released: 1 }]);
  assert.deepEqual(rippleOn("par:not", { a: 1 }, { a: 1 }), []);
  assert.equal(render(clatter([]), 1).length, 0);
});

Deno.test("the further a carry ripples, the longer it is heard", () => {
  const lengths = [1, 15, 255].map((a) =>
    unlimited(clatter(rippleOn("par:add8", { a }, { a, b: 1 }))).length
  );
  assert.ok(lengths[0] < lengths[1] && lengths[1] < lengths[2], String(lengths));
});

Deno.test("a board too large to run again is heard all at once", () => {
  const count = 500_000, nets = new Int32Array(count), none = new Int32Array();
  const relays = { coil: nets, in: nets, out: nets, defaultOn: new Uint8Array(count) };
  const netlist = { netCount: 1, relays, ones: none, inputs: Int32Array.of(0), outputs: none };
  const ripple = rippleOf(netlist, { from: Uint8Array.of(1), steps: [1], to: Uint8Array.of(2) });
  assert.deepEqual(ripple.map(armsMoved), [count]);
});

Deno.test("one relay is a short, clear click, and every cue is quieter", () => {
  const click = render(clatter(pulling(1)), CEILINGS.relays), peak = peakOf(click);
  assert.ok(peak > 0.12 && peak < 0.35, String(peak));
  assert.ok(click.length < 0.05 * SAMPLE_RATE);
  for (const [name, strikes] of Object.entries(CUES)) {
    const samples = render(strikes, CEILINGS.edits), level = peakOf(samples);
    assert.ok(level > 0.03 && level < peak, `${name}: ${level}`);
    assert.ok(peakOf(samples.slice(-20)) < 0.001, `${name} is cut off`);
  }
});

Deno.test("700 relays are louder than one, and don't clip even with every cue on top", () => {
  const strikes = clatter(pulling(700, 400)), peak = peakOf(render(strikes, CEILINGS.relays));
  assert.ok(peak > 1.3 * peakOf(render(clatter(pulling(1)), CEILINGS.relays)));
  assert.ok(peak + CEILINGS.edits + CEILINGS.bell < 1);
  assert.ok(peakOf(unlimited(strikes)) < 1.5, "the limiter only has peaks to round off");
});

Deno.test("a thousand clicks cost no more than a few", () => {
  assert.equal(workOf(clatter(pulling(1000))), workOf(clatter(pulling(3))));
  const hurried = clatter(pulling(1000, 1000), 0.1);
  assert.ok(workOf(hurried) <= workOf(clatter(pulling(3, 8))));
  assert.ok(unlimited(hurried).length < 0.15 * SAMPLE_RATE);
});
