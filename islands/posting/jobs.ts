// What the worker that makes pictures can be asked to do.
import type { Part } from "../../lib/game/model.ts";
import type { Work } from "../../lib/game/verify/report.ts";
import { animate } from "../../lib/posting/animate.ts";
import { firstFrame, framesOf, fromBrightest } from "../../lib/posting/frames.ts";
import type { Theme } from "../board/tokens.ts";
import { Card, type CardWords } from "./card.ts";
import { paintPoster, type PosterOrder } from "./poster.ts";
import { expanderOver, performanceOf, type Subject } from "./subject.ts";

export interface CardOrder {
  subject: Subject;
  inside: Part[];
  words: CardWords;
  theme: Theme;
}

export type PostingJobs = {
  /** The animation's first frame. */
  still(order: CardOrder): Promise<Work<Blob>>;
  animation(order: CardOrder): Work<Blob>;
  poster(order: PosterOrder): Promise<Work<Blob>>;
};

const cardOf = ({ subject, inside, words, theme }: CardOrder): Card =>
  new Card(subject, performanceOf(subject, expanderOver(inside)), words, theme);

/** A canvas can't be made to give a PNG in slices, so such a job has it ready before its first. */
// deno-lint-ignore require-yield -- There is nothing left to do.
function* handOver(png: Blob): Work<Blob> {
  return png;
}

export const POSTING_JOBS: PostingJobs = {
  async still(order) {
    const card = cardOf(order), { circuit, spec, cases } = card.performance;
    card.paint(firstFrame(circuit, spec, cases));
    return handOver(await card.sheet.png());
  },
  *animation(order) {
    const card = cardOf(order), { circuit, spec, cases } = card.performance, frames = [];
    for (const frame of framesOf(circuit, spec, cases)) {
      frames.push(frame);
      yield 0;
    }
    const bytes = yield* animate(fromBrightest(frames), card.sheet, (frame) => {
      card.paint(frame);
      return card.sheet.pixels();
    });
    return new Blob([bytes], { type: "image/gif" });
  },
  async poster(order) {
    return handOver(await paintPoster(order).png());
  },
};
