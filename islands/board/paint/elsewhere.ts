// Without a graphics chip, painting a whole CPU takes longer than a frame. So the page only plans, and a worker paints.
import { wrap } from "comlink";
import { hasFailedToLoad } from "../../kit/lazy.tsx";
import type { Theme } from "../tokens.ts";
import type { Painter } from "./paint.worker.ts";
import { planOf, type Subject } from "./plan.ts";

/** Browsers on phones refuse canvases that are much larger. */
const MAX_PIXELS = 12_000_000;

const worker = new Worker(new URL("./paint.worker.ts", import.meta.url), { type: "module" });
worker.addEventListener("error", () => hasFailedToLoad.value = true);
const paint = wrap<Painter>(worker);

export function paintElsewhere(subject: Subject, theme: Theme): Promise<ImageBitmap> {
  const { width, height } = subject.view;
  const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
  return paint(planOf(subject), theme, density);
}
