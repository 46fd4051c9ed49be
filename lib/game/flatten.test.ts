import assert from "node:assert/strict";
import { type Circuit, Expander } from "./circuit.ts";
import { lookupIn } from "./model.ts";
import { UPRIGHT } from "./orientation.ts";
import { partOf } from "./testing/boards.ts";
import { readFixture } from "./testing/fixtures.ts";
import { longChain, nested } from "./testing/huge.ts";

/** Each part's relays and constants, carried up one level, are those of the circuit round it. */
function assertHoldsItsParts(circuit: Circuit) {
  for (const { inside, firstRelay } of circuit.instances) {
    if (!inside) continue;
    const { relays, ones, relayCount } = inside.circuit;
    for (const column of ["coil", "in", "out"] as const) {
      const here = circuit.relays[column].subarray(firstRelay, firstRelay + relayCount);
      assert.deepEqual(here, relays[column].map((net) => inside.nets[net]));
    }
    assert.ok(ones.every((net) => circuit.ones.includes(inside.nets[net])));
    assertHoldsItsParts(inside.circuit);
  }
}

Deno.test("large and small parts, side by side and nested, keep their relays and share no net by accident", () => {
  const cpu = readFixture("large").lookup("cpu")!;
  const sideBySide = (id, ...parts) => {
    let width = 0;
    const placements = parts.map((part) => {
      width += part.width + 1;
      return { componentId: part.id, x: width - part.width, y: 0, ...UPRIGHT };
    });
    const height = Math.max(...parts.map((part) => part.height));
    placements.push({ componentId: "relay-on", x: 0, y: 0, ...UPRIGHT });
    return partOf(id, { width, height, placements, cells: {}, pins: [] });
  };
  const pin = { name: "a", dir: "in", side: "w", index: 2 } as const;
  const chains = nested({ ...longChain(50, { buzzes: true }), pins: [pin] }, 2);
  const pair = sideBySide("pair", chains[2], cpu, chains[0]), top = sideBySide("top", chains[1], pair);
  const circuit = new Expander(lookupIn([...chains, cpu, pair])).part(top);
  assert.deepEqual(circuit.problems, []);
  assertHoldsItsParts(circuit);
  const inner = circuit.instances.flatMap(({ inside }) => [...inside?.nets ?? []]);
  assert.equal(new Set(inner).size, inner.length);
  assert.equal(inner.length + 3, circuit.netCount);
});

Deno.test("the levels of a deep part hold no list of its relays", () => {
  const parts = nested(longChain(64, { buzzes: false }), 64);
  const top = new Expander(lookupIn(parts)).part(parts[64]);
  let asked = 0, innermost = top;
  for (let level = top.instances[0].inside; level; level = innermost.instances[0].inside) {
    innermost = level.circuit;
    assert.equal(innermost.contents.relays.out.length, innermost.depth ? 0 : top.relayCount);
    Object.defineProperty(innermost, "relays", { get: () => asked++ });
  }
  assert.deepEqual(top.relays, innermost.contents.relays);
  assert.equal(asked, 0);
});
