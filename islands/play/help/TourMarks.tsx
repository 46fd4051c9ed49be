import type { JSX } from "preact";
import { GOLF_TEXT } from "../../../lib/i18n/generated/golf.ts";
import type { BoardTour } from "../../../lib/tour/tour.ts";
import { CELL, centreOf } from "../../board/geometry.ts";
import { useNameSize } from "../../board/WireNames.tsx";
import { tableOf } from "../../kit/text.ts";

/** Hues, in the order of a tour's regions. */
const HUES = [215, 0, 135, 280, 40, 180, 325];

const tintOf = (region: number): string => `hsl(${HUES[region]} 80% 52%)`;

/** Lies over the board: a tint on the relays of each region, and the names that have no wire to lie along. */
export function TourMarks({ tour: { regions, unwired } }: { tour: BoardTour }): JSX.Element {
  const size = useNameSize();
  return (
    <g>
      {regions.map(({ id, relays }, i) => (
        <path
          key={id}
          class="region"
          style={{ fill: tintOf(i) }}
          d={relays.map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}z`).join("")}
        />
      ))}
      <g class="wire-names" font-size={size}>
        {unwired.map(({ name, at }) => (
          <text key={name} x={centreOf(at).x} y={at.y * CELL + size / 2}>{name}</text>
        ))}
      </g>
    </g>
  );
}

export function Legend({ tour: { regions } }: { tour: BoardTour }): JSX.Element | null {
  const names: Record<string, string> = tableOf(GOLF_TEXT).tour.regions;
  if (!regions.length) return null;
  return (
    <ul class="legend-of-regions">
      {regions.map(({ id }, i) => <li key={id} style={{ "--tint": tintOf(i) }}>{names[id]}</li>)}
    </ul>
  );
}
