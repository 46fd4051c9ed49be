import { ArrowRight, Play } from "lucide-preact";
import type { JSX } from "preact";
import type { OurStage } from "../../stages/define.ts";
import { CHAPTERS, FINAL_STAGE, STAGES } from "../../stages/index.ts";
import { Demo } from "../board/Demo.tsx";
import { ExportReminder } from "../shell/ExportReminder.tsx";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { library } from "../shell/save.ts";
import { text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { StageCard } from "../shell/StageCard.tsx";
import { best, borrowed } from "../shell/verdicts.ts";

/** The stage last worked on if it isn't cleared, or else the next one that isn't. */
function stageToContinue(): OurStage {
  const openedAt = (stage: OurStage): number => library.value.draftsOf(stage.id)[0]?.[1].openedAt ?? 0;
  const last = STAGES.reduce((a, b) => openedAt(b) > Math.max(openedAt(a), 0) ? b : a);
  return [...STAGES.slice(STAGES.indexOf(last)), ...STAGES].find((stage) =>
    !best.value.has(stage.id) && !borrowed.value.has(stage.id)
  ) ??
    last;
}

export function Home(): JSX.Element {
  const t = text.value.home;
  const next = stageToContinue();
  const isFinished = STAGES.every((stage) => best.value.has(stage.id));
  const hasBegun = library.value.drafts.size + library.value.parts.size > 0;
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
        <ExportReminder />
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
