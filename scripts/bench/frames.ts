// How smooth a page is while something is done. A frame isn't begun until the last is drawn, so the gaps cover paint.
import type { Page } from "@playwright/test";
import type { Figure } from "./measure.ts";

/** Times an idle page's frame. */
const FRAME_GOAL = 1.25;

export interface Frames {
  /** The gap between frames at the 95th percentile. All three are in milliseconds. */
  gap: number;
  /** 0 if none took over 50 ms. */
  longestTask: number;
  /** The CPU time of the page's own thread for each frame, which other work on the machine hardly changes. */
  work: number;
}

export async function framesWhile(page: Page, act: () => Promise<void>): Promise<Frames> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const watch = await page.evaluateHandle(() => {
    const seen = { times: [] as number[], tasks: [] as number[], isOver: false };
    const observer = new PerformanceObserver((list) =>
      seen.tasks.push(...list.getEntries().map((task) => task.duration))
    );
    observer.observe({ type: "longtask" });
    requestAnimationFrame(function frame() {
      seen.times.push(performance.now());
      if (seen.isOver) observer.disconnect();
      else requestAnimationFrame(frame);
    });
    return seen;
  });
  await act();
  const { times, tasks } = await watch.evaluate((seen) => Object.assign(seen, { isOver: true }));
  const { metrics } = await devtools.send("Performance.getMetrics");
  await devtools.detach();
  const gaps = times.slice(1).map((time, i) => time - times[i]).sort((a, b) => a - b);
  return {
    gap: gaps[Math.floor(gaps.length * 0.95)],
    longestTask: Math.max(0, ...tasks),
    work: 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value / gaps.length,
  };
}

export function figuresOfFrames(what: string, frames: Frames, idle: Frames, hasGoals: boolean): Figure[] {
  const goal = (atMost: number): Figure["goal"] => hasGoals ? { atMost } : undefined;
  return [
    {
      what: `${what}, 95th percentile frame`,
      value: frames.gap / idle.gap,
      unit: "× idle",
      goal: goal(FRAME_GOAL),
    },
    { what: `${what}, longest task over 50 ms`, value: frames.longestTask, unit: "ms", goal: goal(0) },
    { what: `${what}, CPU time a frame`, value: frames.work, unit: "ms" },
  ];
}
