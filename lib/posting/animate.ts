import type { Size } from "../game/model.ts";
import type { Work } from "../game/verify/report.ts";
import { evenlySpaced, type Frame } from "./frames.ts";
import { GifWriter, type Pixels } from "./gif.ts";

/** What sites commonly take from a phone. */
export const MAX_BYTES = 5_000_000;
/** Rounds may fill this much of a file. The rest is kept for the frames at rest, which are never left out. */
const SHARE_OF_ROUNDS = 0.7;
const PALETTE_SAMPLES = 4;

/** Paints frames into a GIF. A board so busy that the file would be too large loses some of its rounds. */
export function* animate(
  frames: Frame[],
  size: Size,
  paint: (frame: Frame) => Pixels,
  maxBytes = MAX_BYTES,
): Work<Uint8Array<ArrayBuffer>> {
  const gif = new GifWriter(size, evenlySpaced(frames, PALETTE_SAMPLES).map(paint));
  let firstFrameBytes = 0;
  for (const [i, frame] of frames.entries()) {
    const done = i / frames.length;
    yield done;
    const hasRoom = gif.byteLength - firstFrameBytes <= done * SHARE_OF_ROUNDS * maxBytes;
    if (frame.isAtRest || hasRoom) gif.add(paint(frame), frame.milliseconds);
    if (i === 0) firstFrameBytes = gif.byteLength;
  }
  return gif.finish();
}
