import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { lookupIn } from "../../lib/game/model.ts";
import { STANDINGS_TEXT } from "../../lib/i18n/standings.ts";
import type { Contested } from "../../lib/standings/assess.ts";
import { histogram } from "../../lib/standings/histogram.ts";
import { Viewer } from "../inspect/Viewer.tsx";
import { Dialog } from "../shell/controls.tsx";
import { useLoaded } from "../shell/lazy.tsx";
import { tableOf, text } from "../shell/settings.ts";
import { change, contest, type Entry, partsOf, placings, stages } from "./contest.ts";

export function EntryViewer({ entry }: { entry: Entry }): JSX.Element {
  const parts = useLoaded(async () => lookupIn(await partsOf(entry.fileId))), part = parts?.(entry.partId);
  return part ? <Viewer part={part} parts={parts!} /> : <div />;
}

export function ByStage(): JSX.Element {
  const t = tableOf(STANDINGS_TEXT).page, { rule, revealed } = contest.value;
  const counted = stages.value.filter(({ id }) => rule.stages.includes(id));
  const chosen = useSignal(""), stage = counted.find(({ id }) => id === chosen.value) ?? counted[0];
  const entries = placings.value.flatMap(({ name, best }) =>
    best.filter(({ stageId }) => stageId === stage.id).map((entry) => ({ ...entry, entrant: name }))
  )
    .sort((a, b) => a.area - b.area);
  const opened = useSignal<typeof entries[number] | undefined>(undefined), entry = opened.value;
  const isRevealed = revealed?.fileId === entry?.fileId && revealed?.partId === entry?.partId;
  return (
    <section class="chapter by-stage">
      <h2>{t.byStage}</h2>
      <select
        aria-label={t.stage}
        value={stage.id}
        onChange={({ currentTarget }) => chosen.value = currentTarget.value}
      >
        {counted.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
      </select>
      {entries.length
        ? <Histogram stage={stage} areas={entries.map(({ area }) => area)} />
        : <p class="empty">{t.nobody}</p>}
      <div class="actions">
        {entries.map((entry) => (
          <button
            key={entry.entrant}
            type="button"
            onClick={() => opened.value = entry}
          >
            <bdi>{entry.entrant}</bdi> <b>{entry.area}</b>
          </button>
        ))}
      </div>
      {entry && (
        <Dialog
          title={`${entry.entrant} · ${stage.name} · ${entry.area}`}
          class="full"
          onClose={() => opened.value = undefined}
        >
          <EntryViewer entry={entry} />
          <div class="actions">
            <button type="button" onClick={() => change({ revealed: isRevealed ? undefined : entry })}>
              {isRevealed ? t.hide : t.reveal}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

const WIDTH = 480, TOP = 44, BOTTOM = 150, SIDE = 44;

function Histogram({ stage, areas }: { stage: Contested; areas: number[] }): JSX.Element {
  const marks = (["par", "record"] as const).flatMap((kind) =>
    stage[kind] === undefined ? [] : { kind, area: stage[kind] }
  );
  const bins = histogram(areas, marks.map(({ area }) => area)),
    tallest = Math.max(...bins.map(({ count }) => count));
  const xOf = (area: number): number =>
    SIDE + (area - bins[0].from) / (bins.at(-1)!.to - bins[0].from) * (WIDTH - 2 * SIDE);
  return (
    <svg
      class="histogram"
      viewBox={`0 0 ${WIDTH} ${BOTTOM + 20}`}
      role="img"
      aria-label={tableOf(STANDINGS_TEXT).page.histogram(areas.length)}
    >
      {bins.map(({ from, to, count }, i) => {
        const height = count / tallest * (BOTTOM - TOP), middle = xOf((from + to) / 2);
        return (
          <g key={from}>
            <rect
              x={xOf(from) + 1}
              y={BOTTOM - height - 1}
              width={xOf(to) - xOf(from) - 2}
              height={height + 1}
            />
            {count > 0 && <text x={middle} y={BOTTOM - height - 5}>{count}</text>}
            {i % Math.ceil(bins.length / 8) === 0 && (
              <text x={to - from > 1 ? xOf(from) : middle} y={BOTTOM + 14}>{from}</text>
            )}
          </g>
        );
      })}
      {marks.map(({ kind, area }, i) => (
        <g key={kind} class={kind}>
          <path d={`M${xOf(area + 0.5)} ${14 + i * 13}V${BOTTOM}`} />
          <text x={xOf(area + 0.5)} y={11 + i * 13}>{text.value.shell[kind]} {area}</text>
        </g>
      ))}
    </svg>
  );
}
