import assert from "node:assert/strict";
import { decode, decodeFrames } from "modern-gif";
import { findStage, STAGES } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { Expander } from "../game/circuit.ts";
import { overlaps } from "../game/model.ts";
import { Random } from "../game/random.ts";
import { Specification } from "../game/stage.ts";
import { readFixture } from "../game/testing/fixtures.ts";
import { finish } from "../game/verify/report.ts";
import { specificationOf } from "../inspect/live.ts";
import { animate } from "./animate.ts";
import { casesOfProgram, casesOfTests } from "./cases.ts";
import { firstFrame, framesOf, fromBrightest, MAX_FRAMES } from "./frames.ts";
import { GifWriter } from "./gif.ts";
import { shelve } from "./poster-layout.ts";

const parCircuit = (id) => new Expander(findReference).part(findReference(`par:${id}`));

function animationOf(id) {
  const spec = new Specification(findStage(id)), circuit = parCircuit(id);
  const cases = id === "cpu8" ? casesOfProgram(spec) : casesOfTests(spec);
  return { spec, circuit, cases, frames: [...framesOf(circuit, spec, cases)] };
}

Deno.test("every stage's board moves, rests once for each case, and loops within 20 seconds", () => {
  for (const { id } of STAGES) {
    const { frames, cases, circuit, spec } = animationOf(id),
      resting = frames.filter(({ isAtRest }) => isAtRest);
    assert.ok(frames.length <= MAX_FRAMES, id);
    assert.equal(resting.length, cases.length, id);
    assert.ok(new Set(resting.map(({ outputs }) => outputs)).size > 1, id);
    assert.ok(frames.reduce((sum, frame) => sum + frame.milliseconds, 0) < 20_000, id);
    assert.deepEqual(firstFrame(circuit, spec, cases), fromBrightest(frames)[0], id);
  }
});

Deno.test("a sound board is given only legal steps, and is right at every rest", () => {
  for (const { id } of STAGES) {
    const { frames, cases, spec } = animationOf(id);
    let stored = 0, before = 0;
    for (const { index, inputs, outputs } of frames.filter(({ isAtRest }) => isAtRest)) {
      for (const after of cases[index].steps) {
        assert.ok(spec.allowsStep(before, after), id);
        [stored, before] = [spec.next(stored, before, after), after];
      }
      const { expected, checked } = spec.expect(stored, inputs);
      assert.equal(outputs & checked, expected, id);
    }
  }
});

Deno.test("NOT is shown round by round: the coil, and then the output", () => {
  assert.deepEqual(
    animationOf("not").frames.map(({ inputs, outputs, isAtRest }) => [inputs, outputs, isAtRest]),
    [[0, 0, false], [0, 1, true], [1, 1, false], [1, 0, true]],
  );
});

Deno.test("a CPU works out Fibonacci numbers, and ends where it began", () => {
  const { spec, frames } = animationOf("cpu8");
  const shown = frames.filter(({ isAtRest }) => isAtRest).map(({ outputs }) => spec.outputs.unpack(outputs));
  assert.deepEqual([...new Set(shown.map(({ addr }) => addr))], [0, 1, 3, 8, 21, 55, 144, 233]);
  assert.deepEqual(shown.filter(({ w }) => w).map(({ data }) => data), [233]);
  assert.deepEqual(shown.map(({ pc }) => pc), shown.map((_, i) => (i + 1) % shown.length));
});

Deno.test("boards that fail, or have no stage, have an animation too", () => {
  const { parts, lookup } = readFixture("rules");
  for (const part of parts) {
    const spec = specificationOf(part.design);
    const frames = [...framesOf(new Expander(lookup).part(part), spec, casesOfTests(spec))];
    assert.ok(frames.length > 0 && frames.length <= MAX_FRAMES, part.id);
  }
});

const SIZE = { width: 64, height: 48 }, PAINTS = [0xff000000, 0xff40b3ff, 0xffd09b5f, 0xffffffff];
const noise = (random) => Uint32Array.from({ length: SIZE.width * SIZE.height }, () => random.pick(PAINTS));

Deno.test("another decoder gets back every frame of a GIF, and finds that it loops", () => {
  const random = new Random(1), frames = [noise(random), noise(random), noise(random)];
  frames.push(frames[2]);
  const gif = new GifWriter(SIZE, frames);
  frames.forEach((pixels, i) => gif.add(pixels, 100 * (i + 1)));
  const bytes = gif.finish(), decoded = decodeFrames(bytes), { looped, loopCount } = decode(bytes);
  assert.deepEqual(decoded.map(({ data }) => new Uint32Array(data.buffer)), frames);
  assert.deepEqual(decoded.map(({ delay }) => delay), [100, 200, 300, 400]);
  assert.deepEqual([looped, loopCount], [true, 0]);
});

Deno.test("a file that would be too large loses rounds, and keeps every case", () => {
  const { frames, cases } = animationOf("add8"), random = new Random(2);
  const whole = finish(animate(frames, SIZE, () => noise(random))), limit = whole.length / 2;
  const thinned = finish(animate(frames, SIZE, () => noise(random), limit));
  assert.equal(decode(whole).frames.length, frames.length);
  assert.ok(thinned.length <= limit);
  assert.equal(decode(thinned).frames.filter(({ delay }) => delay > 300).length, cases.length);
});

Deno.test("a poster's boards are at one scale, inside its room, and clear of each other's labels", () => {
  const room = { width: 2200, height: 2600 }, label = { width: 200, height: 90 };
  const boards = STAGES.map(({ id }) => findReference(`par:${id}`));
  for (let count = 1; count <= boards.length; count++) {
    const { places, pixelsPerCell, height } = shelve(boards.slice(0, count), {
      room,
      label,
      gap: 20,
      maxPixelsPerCell: 150,
    });
    assert.ok(height <= room.height);
    const withLabels = places.map((place, i) => {
      assert.equal(place.width, boards[i].width * pixelsPerCell);
      const width = Math.max(place.width, label.width);
      return {
        x: place.x + (place.width - width) / 2,
        y: place.y,
        width,
        height: place.height + label.height,
      };
    });
    withLabels.forEach((rect, i) => {
      assert.ok(rect.x >= 0 && rect.x + rect.width <= room.width && rect.y + rect.height <= height);
      assert.ok(!withLabels.slice(0, i).some((other) => overlaps(rect, other)));
    });
  }
});
