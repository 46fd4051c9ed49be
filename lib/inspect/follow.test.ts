import assert from "node:assert/strict";
import { findReference } from "../../stages/references.ts";
import { Refusal } from "../editor/edit.ts";
import { insertLine, trim } from "../editor/lines.ts";
import { parseBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { ORIENTATIONS } from "../game/orientation.ts";
import { Random } from "../game/random.ts";
import { orientDesign } from "../game/transform.ts";
import { Follower } from "./follow.ts";
import { probedNets } from "./probe.ts";

const context = { parts: findReference, maxSide: 512 }, expander = new Expander(findReference);
const probeAt = (x, y) => ({ trail: [], point: { x: x + 0.5, y: y + 0.5 } });
const circuitOf = (text) => expander.board(parseBoardText(text));

/** The relays that a probe's nets touch. These edits keep the relays' order, so it names the wire on either board. */
function touched(circuit, probe) {
  const { coil, in: input, out } = circuit.relays;
  return [...probedNets(circuit, probe)].map((net) =>
    [coil, input, out].map((ends) => [...ends.keys()].filter((relay) => ends[relay] === net))
  );
}

Deno.test("a probe stays on its wire when lines come and go and the board is turned or mirrored", () => {
  const random = new Random(3);
  let followed = 0;
  for (const id of ["par:xor", "par:full-adder", "par:dff", "par:add8", "record:add8", "par:counter8"]) {
    let before = expander.board(findReference(id).design);
    for (let edit = 0; edit < 12; edit++) {
      const { design } = before, line = { kind: "row", index: random.below(design.height) };
      const edited = [
        insertLine(design, line, context),
        orientDesign(design, random.pick(ORIENTATIONS), findReference),
        trim(design, context),
      ][edit % 3];
      if (edited instanceof Refusal) continue;
      const after = expander.board(edited), follower = new Follower(before, after);
      const inParts = before.instances.filter(({ inside }) => inside?.circuit.wiring.segments.length)
        .map(({ rect, inside }) => {
          const { x, y } = random.pick(inside.circuit.wiring.segments);
          return { ...probeAt(x, y), trail: [rect] };
        });
      for (
        const probe of [...before.wiring.segments.slice(0, 60).map(({ x, y }) => probeAt(x, y)), ...inParts]
      ) {
        assert.deepEqual(touched(after, follower.probe(probe)), touched(before, probe), id);
        followed++;
      }
      before = after;
    }
  }
  assert(followed > 1000);
});

Deno.test("a probe finds its wire on a board that was laid afresh, in another order", () => {
  const before = circuitOf("in a@n1 b@n3\nout out@e0\n1 N>──N>");
  const { placements, ...design } = parseBoardText("in a@n2 b@n5\nout out@e0\n1 ──N>────N>──");
  const after = expander.board({ ...design, placements: placements.toReversed() });
  assert.deepEqual(new Follower(before, after).probe(probeAt(2, 0)), probeAt(3, 0));
});

Deno.test("a probe keeps to the driven half of a cut wire, is lost with the whole, and comes back with undo", () => {
  const before = circuitOf("in a@n1\nout out@e0\n1 N>──────");
  assert.deepEqual(
    new Follower(before, circuitOf("in a@n1\nout out@e0\n1 N>──. ──")).probe(probeAt(3, 0)),
    probeAt(2, 0),
  );
  const erased = circuitOf("in a@n1\nout out@e0\n1 N>. . . "),
    other = circuitOf("in a@n1\nout out@e0\n1 N>. │ . ");
  const lost = new Follower(before, erased).probe(probeAt(3, 0));
  assert(lost.lostFrom);
  assert.equal(probedNets(other, new Follower(erased, other).probe(lost)).length, 0);
  assert.deepEqual(new Follower(erased, before).probe(lost), probeAt(3, 0));
});
