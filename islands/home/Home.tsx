import { ArrowRight, Play } from "lucide-preact";
import type { JSX } from "preact";
import { area } from "../../lib/game/model.ts";
import type { GameStage } from "../../stages/define.ts";
import { CHAPTERS, FINAL_STAGE, STAGES } from "../../stages/index.ts";
import { ExportReminder } from "../shell/ExportReminder.tsx";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { Medals } from "../shell/Medals.tsx";
import { shelves } from "../shell/parts.tsx";
import { PartThumbnail } from "../shell/PartThumbnail.tsx";
import { library } from "../shell/save.ts";
import { language, text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { best, borrowed, verdicts } from "../shell/verdicts.ts";

/** The stage last worked on if it isn't cleared, or else the next one that isn't. */
function stageToContinue(): GameStage {
  const openedAt = (stage: GameStage): number => library.value.draftsOf(stage.id)[0]?.[1].openedAt ?? 0;
  const last = STAGES.reduce((a, b) => openedAt(b) > Math.max(openedAt(a), 0) ? b : a);
  return [...STAGES.slice(STAGES.indexOf(last)), ...STAGES].find((stage) =>
    !best.value.has(stage.id) && !borrowed.value.has(stage.id)
  ) ??
    last;
}

export function Home(): JSX.Element {
  const t = text.value.home;
  const next = stageToContinue();
  const hasBegun = library.value.drafts.size + library.value.parts.size > 0;
  return (
    <Shell page="">
      <main class="sheet">
        <section class="hero">
          <div>
            <h1>{t.headline}</h1>
            <p>{t.pitch}</p>
            <div class="actions">
              <a class="button primary large" href={stageUrl(next.id)}>
                {hasBegun ? t.continueWith(next.name) : t.start} <ArrowRight size={18} aria-hidden />
              </a>
              <a class="button large" href={pageUrl("computer?example=bounce")}>
                <Play size={16} aria-hidden /> {t.watch}
              </a>
            </div>
          </div>
          <Totals />
        </section>
        <ExportReminder />
        {CHAPTERS.map((chapter, i) => (
          <section class="chapter" key={chapter.id}>
            <h2>
              <small>{["I", "II", "III", "IV", "V"][i]}</small> {chapter.title[language.value]}
            </h2>
            <ol class="stages">
              {chapter.stages.map((stage) => (
                <StageCard key={stage.id} stage={stage} isNext={stage === next} />
              ))}
            </ol>
          </section>
        ))}
      </main>
    </Shell>
  );
}

function Totals(): JSX.Element {
  const t = text.value;
  const cleared = STAGES.filter((stage) => best.value.has(stage.id));
  const total = cleared.reduce((sum, stage) => sum + best.value.get(stage.id)!, 0);
  const par = cleared.reduce((sum, stage) => sum + stage.par, 0);
  return (
    <dl class="totals">
      <div>
        <dt>{t.home.cleared}</dt>
        <dd>
          {cleared.length}
          <small>/ {STAGES.length}</small>
        </dd>
      </div>
      <div>
        <dt>{t.home.total}</dt>
        <dd>
          {par
            ? (
              <>
                {total}
                <small>/ {t.shell.par} {par}</small>
              </>
            )
            : "–"}
        </dd>
      </div>
      <div>
        <dt>{t.home.overallScore}</dt>
        <dd>{best.value.get(FINAL_STAGE.id) ?? "–"}</dd>
      </div>
    </dl>
  );
}

function StageCard({ stage, isNext }: { stage: GameStage; isNext: boolean }): JSX.Element {
  const t = text.value, cells = best.value.get(stage.id);
  const part = shelves.value.find((shelf) => shelf.stageId === stage.id)?.parts
    .find((part) => area(part) === cells && verdicts.value.get(part.id)?.verdict === "pass");
  const state = cells === undefined
    ? (isNext ? "next" : "")
    : cells <= stage.par
    ? "cleared at-par"
    : "cleared";
  return (
    <li>
      <a class={`stage-card ${state}`} href={stageUrl(stage.id)} data-stage={stage.id}>
        <span class="number">{String(STAGES.indexOf(stage) + 1).padStart(2, "0")}</span>
        <b>{stage.name}</b>
        {cells === undefined && borrowed.value.has(stage.id)
          ? <span class="badge">{t.shell.origins.borrowed}</span>
          : <Medals stage={stage} area={cells} />}
        {part ? <PartThumbnail key={part.id} id={part.id} /> : <Pinout stage={stage} />}
        <span class="scores">
          <span>
            {t.shell.best} <b>{cells ?? "–"}</b>
          </span>
          <span>
            {t.shell.par} <b>{stage.par}</b>
          </span>
          <span>
            {t.shell.record} <b>{stage.record}</b>
          </span>
        </span>
      </a>
    </li>
  );
}

/** Stands in for the board that the player has yet to build. */
function Pinout({ stage }: { stage: GameStage }): JSX.Element {
  const names = (pins: GameStage["inputs"]): string => pins.map((pin) => pin.name).join(" ");
  return (
    <span class="pinout" aria-hidden="true">
      <span>{names(stage.inputs)}</span>
      <i>?</i>
      <span>{names(stage.outputs)}</span>
    </span>
  );
}
