import type { JSX } from "preact";
import { makeNumber } from "../../../lib/inspect/number-text.ts";
import type { Trace } from "../../../lib/inspect/traces.ts";
import type { Run } from "../../../lib/game/verify/report.ts";
import { app } from "../../kit/app.ts";

export const ROW = 28;
const TOP = 6, BOTTOM = ROW - 6, MIDDLE = ROW / 2;

interface WaveformsProps {
  traces: Trace[];
  run: Run;
  current: number;
  /** The width of a step. */
  column: number;
  /** Without them, outputs show only what is expected. */
  showsResults: boolean;
}

export function Waveforms({ traces, run, current, column, showsResults }: WaveformsProps): JSX.Element {
  const height = traces.length * ROW;
  return (
    <svg class="waveforms" width={run.length * column} height={height} aria-hidden="true">
      {run.map(({ fault }, i) =>
        fault && showsResults && <rect key={i} class="failed" x={i * column} width={column} height={height} />
      )}
      {current >= 0 && (
        <rect class="current" x={current * column + 1} y={1} width={column - 2} height={height - 2} rx={3} />
      )}
      {traces.map((trace, i) => {
        const shown = trace.expected && !showsResults ? { ...trace, values: trace.expected } : trace;
        return (
          <g key={i} transform={`translate(0 ${i * ROW})`}>
            {trace.width === 8 ? <Bytes trace={shown} column={column} /> : (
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

/** A box for each stretch of one value. Where it is wrong, what was expected stands above it. */
function Bytes({ trace: { values, expected }, column }: { trace: Trace; column: number }): JSX.Element {
  const starts = [...values.keys()].filter((i) =>
    !i || values[i] !== values[i - 1] || expected?.[i] !== expected?.[i - 1]
  );
  const spell = (value: number | undefined): string =>
    value === undefined ? "–" : makeNumber(value, 8, app.settings.notation.value);
  return (
    <>
      {starts.map((start, i) => {
        const x = start * column, width = ((starts[i + 1] ?? values.length) - start) * column;
        const wanted = expected?.[start], isWrong = wanted !== undefined && wanted !== values[start];
        return (
          <g key={start} class={expected && wanted === undefined ? "unchecked" : undefined}>
            <rect class="byte" x={x + 1} y={2} width={width - 2} height={ROW - 4} rx={5} />
            {isWrong && <text x={x + column / 2} y={MIDDLE - 6}>{spell(wanted)}</text>}
            <text class={isWrong ? "wrong" : undefined} x={x + column / 2} y={MIDDLE + (isWrong ? 6 : 0)}>
              {spell(values[start])}
            </text>
          </g>
        );
      })}
    </>
  );
}
