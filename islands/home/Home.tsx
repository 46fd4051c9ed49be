import { ArrowRight, Play } from "lucide-preact";
import type { JSX } from "preact";
import { isInstalled } from "../../lib/browser/storage.ts";
import { CHAPTERS, FINAL_STAGE, STAGES } from "../../stages/index.ts";
import { Demo } from "../board/Demo.tsx";
import { app } from "../kit/app.ts";
import { lazy } from "../kit/lazy.tsx";
import { pageUrl, stageUrl } from "../kit/links.ts";
import { Reminder } from "../kit/Reminder.tsx";
import { text } from "../kit/text.ts";
import { Shell } from "../kit/Shell.tsx";
import { StageCard } from "../parts/StageCard.tsx";

const Machine = lazy(async () => (await import("../rebuild/Machine.tsx")).Machine);

export function Home(): JSX.Element {
  const t = text.value.home;
  const { stageToContinue: next, hasBegun, totals } = app.progress;
  const isFinished = totals.cleared === STAGES.length;
  return (
    <Shell page="">
      <main class="sheet">
        <section class="hero">
          <div>
            <h1>{t.headline}</h1>
            <p>{t.pitch}</p>
            <div class="actions">
              <a class="button primary large" href={isFinished ? pageUrl("computer") : stageUrl(next.id)}>
                {isFinished ? t.runYours : hasBegun ? t.continueWith(next.name) : t.start}{" "}
                <ArrowRight size={18} aria-hidden />
              </a>
              <a class="icon-button" href={pageUrl("computer?example=bounce")}>
                <Play size={16} aria-hidden /> {t.watch}
              </a>
            </div>
          </div>
          <Demo idea="relays" caption={t.poke} />
        </section>
        {hasBegun && <Totals />}
        <Reminder />
        {!hasBegun && !import.meta.env.SSR && isInstalled() && (
          <p class="notice reminder">
            <span>{t.playedBefore}</span>
            <a class="button" href={pageUrl("library")}>{t.bringSave}</a>
          </p>
        )}
        {hasBegun && <Machine />}
        {CHAPTERS.map((chapter, i) => (
          <section class="chapter" key={chapter.id}>
            <h2>
              <small>{["I", "II", "III", "IV", "V"][i]}</small> {text.value.chapters[chapter.id]}
            </h2>
            <ol class="stages">
              {chapter.stages.map((stage) => (
                <StageCard
                  key={stage.id}
                  stage={stage}
                  number={STAGES.indexOf(stage) + 1}
                  isNext={stage === next}
                />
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
  const { cleared, area: total, par } = app.progress.totals;
  return (
    <dl class="totals">
      <div>
        <dt>{t.home.cleared}</dt>
        <dd>
          {cleared}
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
        <dd>{app.progress.best.value.get(FINAL_STAGE.id) ?? "–"}</dd>
      </div>
    </dl>
  );
}
