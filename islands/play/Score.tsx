import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import type { GameStage } from "../../lib/catalogue/game-stage.ts";
import { nextMark } from "../../lib/game/medals.ts";
import { area } from "../../lib/game/model.ts";
import { isFailure, isOnlyTested } from "../../lib/game/verify/report.ts";
import { app } from "../kit/app.ts";
import { Medals } from "../parts/Medals.tsx";
import { text } from "../kit/text.ts";
import { Register } from "./Register.tsx";
import { revealCause } from "./reveal-cause.ts";

/** Area against the next mark, the verdict, and the way on. Always in view. */
export function Score({ session }: { session: Session }): JSX.Element {
  const stage = session.tested, t = text.value;
  const cells = area(session.design.value);
  const report = session.check.report.value;
  const isPass = report?.verdict === "pass";
  return (
    <section class="score" aria-label={t.play.score}>
      <dl class="figures">
        <div class={isPass && cells <= (stage?.par ?? 0) ? "area at-par" : "area"}>
          <dt>{t.shell.area}</dt>
          <dd>{cells}</dd>
        </div>
        {stage && (
          <Targets stage={stage} cells={cells} isPass={isPass} isBlank={session.check.isBlank.value} />
        )}
      </dl>
      {stage && <Medals stage={stage} area={app.progress.best.value.get(stage.id)} />}
      <div class="standing">
        <Verdict session={session} />
        <Register session={session} />
      </div>
    </section>
  );
}

interface TargetsProps {
  stage: GameStage;
  cells: number;
  isPass: boolean;
  isBlank: boolean;
}

/** The next mark and how far off it is, then the record and the player's best. */
function Targets(
  { stage, cells, isPass, isBlank }: TargetsProps,
): JSX.Element {
  const t = text.value.shell, best = app.progress.best.value.get(stage.id);
  const next = nextMark(stage, Math.min(best ?? Infinity, isPass ? cells : Infinity));
  const last = stage.record ? "record" : "par",
    name = next?.medal ?? last,
    limit = next?.limit ?? stage[last];
  // A first attempt needs its room, so nobody is hurried before a board has passed.
  const distance = next && (isPass || (best && !isBlank)) ? cells - next.limit : 0;
  return (
    <>
      <div class="target">
        <dt>{name === "par" || name === "record" ? t[name] : t.nextStep}</dt>
        <dd>
          {limit ?? "–"}
          {distance > 0 && <small title={t.toGo(distance)}>+{distance}</small>}
        </dd>
      </div>
      {stage.record && name !== "record" && (
        <div class="record">
          <dt>{t.record}</dt>
          <dd>{stage.record}</dd>
        </div>
      )}
      <div class="best">
        <dt>{t.best}</dt>
        <dd>{best ?? "–"}</dd>
      </div>
    </>
  );
}

function standingOf(session: Session): [look: "waiting" | "good" | "bad", label: string] {
  const report = session.check.report.value, progress = session.check.progress.value, t = text.value;
  if (session.check.isBlank.value) return ["waiting", t.play.blank];
  const lines = report?.checklist ?? [], working = lines.filter((line) => line.passes).length;
  if (report?.verdict === "wrong-output" && working > 0 && working < lines.length) {
    return ["waiting", t.play.linesWorking(working, lines.length)];
  }
  if (session.check.isUnfinished.value) return ["waiting", t.play.unfinished];
  if (report?.verdict === "untested") {
    const fault = session.check.cause.value?.fault;
    return fault ? ["bad", t.verdicts[fault]] : ["good", t.editing.readyToRegister];
  }
  if (report && isOnlyTested(report)) return ["good", t.play.onlyTested];
  if (progress?.isProving) return ["waiting", t.play.proving];
  if (report) return [isFailure(report.verdict) ? "bad" : "good", t.verdicts[report.verdict]];
  if (app.verdicts.hasFailed.value && !progress) return ["bad", t.play.notChecked];
  // A readable test that has failed already tells the player that the long run will not pass.
  return progress?.runs.flat().some((step) => step.fault)
    ? ["bad", t.play.findingCause]
    : ["waiting", t.play.checking];
}

function Verdict({ session }: { session: Session }): JSX.Element {
  const report = session.check.report.value, progress = session.check.progress.value, t = text.value.play;
  const [look, label] = standingOf(session);
  return (
    <p class={`verdict ${look}`} role="status" data-verdict={report?.verdict}>
      <span>{label}{report?.proved && <small>{t.proved}</small>}</span>
      {progress && <progress value={progress.done} aria-label={t.checking} />}
      {report && isFailure(report.verdict) && !session.check.isBlank.value && (
        <button
          type="button"
          onClick={() => revealCause(session)}
        >
          {t.why}
        </button>
      )}
    </p>
  );
}
