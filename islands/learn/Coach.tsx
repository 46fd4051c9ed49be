import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { coachingOf } from "../../lib/app/session/coaching.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { ADVICE, LESSONS } from "../../lib/editor/tutorial/step.ts";
import type { Point } from "../../lib/game/model.ts";
import { CELL, centreOf } from "../board/geometry.ts";
import { app } from "../kit/app.ts";
import { Prose } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import "../styles/learning.css";

/** One step at a time on the first stage. The style sheet rings the control that it speaks of. */
export function Coach({ session }: { session: Session }): JSX.Element {
  const t = text.value.tutorial, coaching = coachingOf(session);
  useEffect(() => coaching.watch(), [coaching]);
  const { advice, tool } = coaching.step.value, action = t.actions[advice];
  return (
    <>
      <span class="lesson" data-advice={advice} data-wants={tool}>
        {LESSONS.indexOf(ADVICE[advice]) + 1}
        <small>/{LESSONS.length}</small>
      </span>
      <div aria-live="polite">
        <Prose>{t.advice[advice]}</Prose>
      </div>
      {action && <button type="button" class="primary" onClick={() => coaching.proceed()}>{action}</button>}
      <button type="button" onClick={() => app.tutorial.end()}>{t.skip}</button>
    </>
  );
}

/** What the coach speaks of, on the board: the cells to press, or the way to drag. */
export function CoachMarks({ session }: { session: Session }): JSX.Element {
  const { advice, cells = [], path } = coachingOf(session).step.value;
  const ends = path ? [path[0], path.at(-1)!] : [];
  return (
    <g class="coach-marks" key={advice}>
      {[...cells, ...ends].map(centreOf).map(({ x, y }, i) => (
        <circle key={i} class="pointed" cx={x} cy={y} r={CELL / 2} />
      ))}
      {path && <Arrow path={path} />}
    </g>
  );
}

/** It stops short of the middle of its two ends, so that what is there can still be read. */
function Arrow({ path }: { path: Point[] }): JSX.Element {
  const points = path.map(centreOf), last = points.length - 1;
  const shortOf = (end: Point, next: Point): Point => {
    const share = 0.35 * CELL / Math.hypot(next.x - end.x, next.y - end.y);
    return { x: end.x + (next.x - end.x) * share, y: end.y + (next.y - end.y) * share };
  };
  const line = [
    shortOf(points[0], points[1]),
    ...points.slice(1, last),
    shortOf(points[last], points[last - 1]),
  ];
  return (
    <>
      <marker
        id="coach-arrow"
        viewBox="0 0 4 4"
        refX="2"
        refY="2"
        markerWidth="4"
        markerHeight="4"
        orient="auto"
      >
        <path d="M0 0L4 2L0 4z" />
      </marker>
      <polyline points={line.map(({ x, y }) => `${x},${y}`).join(" ")} marker-end="url(#coach-arrow)" />
    </>
  );
}
