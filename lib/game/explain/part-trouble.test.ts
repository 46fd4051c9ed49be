import assert from "node:assert/strict";
import { findStage } from "../../../stages/index.ts";
import { findReference } from "../../../stages/references.ts";
import { parseBoardText } from "../board-text.ts";
import { Expander } from "../circuit.ts";
import { lookupIn } from "../model.ts";
import { netlistOf } from "../netlist.ts";
import { EventSim } from "../sim/event.ts";
import { Specification } from "../stage.ts";
import { boardAround, partOf } from "../testing/boards.ts";
import { takeSteps } from "../verify/run.ts";
import { verify } from "../verify/verify.ts";
import { causeOf } from "./cause.ts";
import { suspectsOf } from "./suspects.ts";

function causeFor(stageId, circuit) {
  const stage = findStage(stageId), { failure } = verify(stage, circuit);
  assert(failure, "the board should fail");
  return causeOf(new Specification(stage), circuit, failure);
}

/** A par board with another part in the place of one. */
const swapped = (stageId, old, id) =>
  new Expander(findReference).withStandIns(
    findReference(`par:${stageId}`).design,
    new Map([[old, findReference(id)]]),
  );

const placeOf = (circuit, id) => circuit.instances.find(({ placement }) => placement.componentId === id).rect;

Deno.test("a counter that is still reading after the edge is blamed for the CPU's wrong output", () => {
  const circuit = swapped("cpu8", "par:counter8", "record:counter8"), cause = causeFor("cpu8", circuit);
  assert.equal(cause.trouble.kind, "still-reading");
  assert.deepEqual(cause.places[0], { trail: [], rect: placeOf(circuit, "par:counter8") });
  assert.equal(cause.mistiming, undefined);
});

Deno.test("a part that feeds its own input is blamed for still reading it", () => {
  // The CPU's pc is its instruction, so at each edge A takes the pc that is being left.
  const cpu = findReference("record:cpu8"),
    slots = { clk: "w0", i: "w1", m: "w2", pc: "w3", addr: "e0", data: "e1", w: "e2" };
  const pins = cpu.pins.map((pin) => ({ ...pin, side: slots[pin.name][0], index: +slots[pin.name][1] }));
  const socket = { ...cpu, id: "socket", width: 1, height: 4, pins };
  const board = parseBoardText(`
    in clk@w0
    out addr:8@e0
    A = socket
    ──A>
    ┏━::
    ┃ ::
    ┗━::`);
  const circuit = new Expander(lookupIn([socket])).withStandIns(board, new Map([["socket", cpu]]));
  const spec = new Specification({
    inputs: [{ name: "clk" }],
    outputs: [{ name: "addr", width: 8 }],
    behaviour: {
      kind: "clocked",
      next: (edges) => edges + 1,
      outputs: (edges) => ({ addr: Math.max(0, edges - 1) }),
      scripts: [],
    },
  });
  const run = [
    ...takeSteps(spec, new EventSim(netlistOf(circuit, spec.inputs, spec.outputs)), [0, 1, 0, 1, 0, 1]),
  ];
  const failure = run.slice(0, run.findIndex(({ fault }) => fault) + 1),
    cause = causeOf(spec, circuit, failure);
  assert.deepEqual([cause.trouble.kind, cause.trouble.pin], ["still-reading", "i"]);
  assert.deepEqual(suspectsOf(spec, circuit, cause, failure.at(-1)), [], "the open input m is not to blame");
});

Deno.test("a part's 0 is blamed for a short", () => {
  const { trouble } = causeFor("full-adder", swapped("full-adder", "par:half-adder", "record:half-adder"));
  assert.deepEqual([trouble.kind, trouble.pin], ["zero-shorts", "c"]);
});

const FLIP_FLOP = partOf(
  "flip-flop",
  parseBoardText("in clk@s3 d@n0\nout q@s2\nFv┬───F<┐\n├─N>┐ ├─N^\n└───┤ │ 1"),
);

/** A flip-flop whose clock comes through a part 8 cells by 3. */
function clockedThrough(rows) {
  const through = partOf("through", parseBoardText(`in a@w0\nout out@e2\n${rows.join("\n")}`));
  const board = parseBoardText(`
    in d@n0 clk@w4
    out q@w3
    A = flip-flop
    B = through
    A>::::::::. . . .
    ::::::::::. . . .
    ::::::::::. . . .
    ────┘ └─────────┐
    B>::::::::::::::│
    ::::::::::::::::│
    ::::::::::::::::┘`);
  return { board, parts: [FLIP_FLOP, through] };
}

/** It follows its input, but for a pulse some rounds after that falls. */
const GLITCHY = ["┬─N>N>┬─────┐ .", "│ . . └─N>N>N>┐", "└─N>──────────┴"];

Deno.test("a glitch that is taken for an edge is blamed, with its source, at any depth", () => {
  const { board, parts } = clockedThrough(GLITCHY), whole = partOf("whole", board);
  const expander = new Expander(lookupIn([...parts, whole]));
  for (const [depth, design] of [board, boardAround(whole)].entries()) {
    const { trouble } = causeFor("dff", expander.board(design));
    assert.deepEqual([trouble.kind, trouble.name, trouble.source.name], [
      "glitch-as-clock",
      "flip-flop",
      "through",
    ]);
    assert.equal(trouble.place.trail.length, depth);
  }
});

Deno.test("no part is blamed for a failure that its timing and its 0 have nothing to do with", () => {
  // The clock never arrives.
  const { board, parts } = clockedThrough(["──N>. . . . . .", ". . . . . . . .", ". . . . . . . ╶"]);
  assert.equal(causeFor("dff", new Expander(lookupIn(parts)).board(board)).trouble, undefined);
  // Its inputs do move after the edge, but it is wrong anyway: it is a register where a counter should be.
  const register = findReference("record:register8"), names = { d: "in", q: "out" };
  const renamed = (pins) => pins.map((pin) => ({ ...pin, name: names[pin.name] ?? pin.name }));
  const impostor = partOf("impostor", { ...register.design, pins: renamed(register.design.pins) });
  const circuit = new Expander(findReference).withStandIns(
    findReference("par:cpu8").design,
    new Map([["par:counter8", impostor]]),
  );
  assert.equal(causeFor("cpu8", circuit).trouble, undefined);
});
