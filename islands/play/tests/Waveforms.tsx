import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { makeNumber } from "../../../lib/inspect/number-text.ts";
import type { Trace } from "../../../lib/inspect/traces.ts";
import type { Run } from "../../../lib/game/verify/report.ts";
import { app } from "../../kit/app.ts";
import { text } from "../../kit/text.ts";

export const ROW = 28;
const TOP = 6, BOTTOM = ROW - 6, MIDDLE = ROW / 2;

interface WaveformsProps {
  traces: Trace[];
  run: Run;
  current: number;
  /** The width of a step. */
  column: number;
  /** How many pixels are out of view on the left. */
  scrolled: ReadonlySignal<number>;
  /** How many pixels are in view. A run may be of any length, so only those steps are drawn. */
  width: number;
  /** Without them, outputs show only what is expected. */
  showsResults: boolean;
}

export function Waveforms(
  { traces, run, current, column, scrolled, width, showsResults }: WaveformsProps,
): JSX.Element {
  const height = traces.length * ROW, first = Math.max(0, Math.floor(scrolled.value / column));
  const drawn = <T,>(perStep: T[]): T[] => perStep.slice(first, first + Math.ceil(width / column) + 1);
  const hidden = scrolled.value - first * column;
  return (
    <svg class="waveforms" width={run.length * column} height={height} aria-hidden="true">
      {drawn(run).map(({ fault }, i) =>
        fault && showsResults && (
          <rect key={i} class="failed" x={(first + i) * column} width={column} height={height} />
        )
      )}
      {current >= 0 && (
        <rect class="current" x={current * column + 1} y={1} width={column - 2} height={height - 2} rx={3} />
      )}
      {traces.map((whole, i) => {
        const trace = {
          ...whole,
          values: drawn(whole.values),
          expected: whole.expected && drawn(whole.expected),
        };
        const shown = trace.expected && !showsResults ? { ...trace, values: trace.expected } : trace;
        return (
          <g key={i} transform={`translate(${first * column} ${i * ROW})`}>
            {trace.probe?.lostFrom && (
              <text class="gone" x={hidden + 4} y={MIDDLE}>{text.value.inspect.wireGone}</text>
            )}
            {trace.width === 8 ? <Bytes trace={shown} column={column} hidden={hidden} /> : (
              <>
                {trace.expected && <path class="expected" d={squareWave(trace.expected, column)} />}
                {shown === trace && <path class="actual" d={squareWave(trace.values, column)} />}
              </>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** Z, or a value that doesn't matter, runs along the middle. */
function squareWave(values: Trace["values"], column: number): string {
  return values.map((value, i) =>
    `${i ? "V" : "M0 "}${value === undefined ? MIDDLE : value ? TOP : BOTTOM}h${column}`
  ).join("");
}

/**
 * A box for each stretch of one value. Where it is wrong, what was expected stands above it. As the diagram
 * scrolls, and `hidden` pixels of the first box are out of view, its number keeps to the part that shows.
 */
function Bytes(
  { trace: { values, expected }, column, hidden }: { trace: Trace; column: number; hidden: number },
): JSX.Element {
  const starts = [...values.keys()].filter((i) =>
    !i || values[i] !== values[i - 1] || expected?.[i] !== expected?.[i - 1]
  );
  const spell = (value: number | undefined): string =>
    value === undefined ? "–" : makeNumber(value, 8, app.settings.notation.value);
  return (
    <>
      {starts.map((start, i) => {
        const x = start * column, width = ((starts[i + 1] ?? values.length) - start) * column;
        const middle = Math.min(Math.max(x, hidden), x + width - column) + column / 2;
        const wanted = expected?.[start], isWrong = wanted !== undefined && wanted !== values[start];
        return (
          <g key={start} class={expected && wanted === undefined ? "unchecked" : undefined}>
            <rect class="byte" x={x + 1} y={2} width={width - 2} height={ROW - 4} rx={5} />
            {isWrong && <text x={middle} y={MIDDLE - 6}>{spell(wanted)}</text>}
            <text class={isWrong ? "wrong" : undefined} x={middle} y={MIDDLE + (isWrong ? 6 : 0)}>
              {spell(values[start])}
            </text>
          </g>
        );
      })}
    </>
  );
}
