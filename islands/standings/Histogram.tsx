import type { JSX } from "preact";
import { STANDINGS_TEXT } from "../../lib/i18n/generated/standings.ts";
import type { Contested } from "../../lib/standings/assess.ts";
import { histogram } from "../../lib/standings/histogram.ts";
import { tableOf, text } from "../kit/text.ts";

const WIDTH = 480, TOP = 44, BOTTOM = 150, SIDE = 44;

export function Histogram({ stage, areas }: { stage: Contested; areas: number[] }): JSX.Element {
  const marks = (["par", "record"] as const).flatMap((kind) =>
    stage[kind] === undefined ? [] : { kind, area: stage[kind] }
  );
  const bins = histogram(areas, marks.map(({ area }) => area)),
    tallest = Math.max(...bins.map(({ count }) => count));
  const xOf = (area: number): number =>
    SIDE + (area - bins[0].from) / (bins.at(-1)!.to - bins[0].from) * (WIDTH - 2 * SIDE);
  const middle = (bins[0].from + bins.at(-1)!.to) / 2;
  return (
    <svg
      class="histogram"
      text-anchor="middle"
      viewBox={`0 0 ${WIDTH} ${BOTTOM + 20}`}
      role="img"
      aria-label={tableOf(STANDINGS_TEXT).page.histogram(areas.length)}
    >
      {bins.map(({ from, to, count }, i) => {
        const height = count / tallest * (BOTTOM - TOP), x = xOf((from + to) / 2);
        return (
          <g key={from}>
            <rect
              x={xOf(from) + 1}
              y={BOTTOM - height - 1}
              width={xOf(to) - xOf(from) - 2}
              height={height + 1}
            />
            {count > 0 && <text class="count" x={x} y={BOTTOM - height - 5}>{count}</text>}
            {i % Math.ceil(bins.length / 8) === 0 && (
              <text x={to - from > 1 ? xOf(from) : x} y={BOTTOM + 14}>{from}</text>
            )}
          </g>
        );
      })}
      {marks.map(({ kind, area }, i) => (
        <g key={kind} class={kind}>
          <path d={`M${xOf(area + 0.5)} ${3 + i * 14}V${BOTTOM}`} />
          <text
            x={xOf(area + 0.5)}
            dx={area < middle ? 5 : -5}
            y={12 + i * 14}
            text-anchor={area < middle ? "start" : "end"}
          >
            {text.value.shell[kind]} {area}
          </text>
        </g>
      ))}
    </svg>
  );
}
