import { useComputed, useSignal } from "@preact/signals";
import { ArrowRight, Check, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { area, makePart } from "../../lib/game/model.ts";
import { MAX_PARTS } from "../../lib/game/limits.ts";
import { isFailure } from "../../lib/game/verify/report.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { fingerprint } from "../../lib/save/identity.ts";
import { originOf, originOfDraft, type SavedPart } from "../../lib/save/save.ts";
import { siblingsOf } from "../shell/stages.ts";
import { IconButton } from "../shell/controls.tsx";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { Medals } from "../shell/Medals.tsx";
import { defaultPartName } from "../shell/parts.tsx";
import { library, newId, parts, store } from "../shell/save.ts";
import { text } from "../shell/settings.ts";
import { toast } from "../shell/toast.tsx";
import { best } from "../shell/verdicts.ts";
import { FINAL_STAGE } from "../../stages/index.ts";
import { endTutorial } from "../learn/tutorial.ts";
import { lazy } from "../shell/lazy.tsx";
import type { Session } from "./session.ts";

const Registered = lazy(async () => (await import("./Registered.tsx")).Registered);

/** Area against par, the verdict, and the way on. Always in view. */
export function Score({ session }: { session: Session }): JSX.Element {
  const stage = session.tested, t = text.value;
  const cells = area(session.design.value);
  const { report } = session.verification.value;
  const isPass = report?.verdict === "pass";
  return (
    <section class="score" aria-label={t.play.score}>
      <dl class="figures">
        <div class={isPass && cells <= (stage?.par ?? 0) ? "area at-par" : "area"}>
          <dt>{t.shell.area}</dt>
          <dd>{cells}</dd>
        </div>
        {stage &&
          ([["par", stage.par], ["record", stage.record], ["best", best.value.get(stage.id)]] as const).map((
            [name, figure],
          ) => (
            <div key={name}>
              <dt>{t.shell[name]}</dt>
              <dd>{figure ?? "–"}</dd>
            </div>
          ))}
      </dl>
      {stage && <Medals stage={stage} area={best.value.get(stage.id)} labelled />}
      <Verdict session={session} />
      <Register session={session} />
    </section>
  );
}

function Verdict({ session }: { session: Session }): JSX.Element {
  const { report, progress } = session.verification.value, t = text.value;
  // A readable test that has failed already tells the player that the long run will not pass.
  const isFailing = report ? isFailure(report.verdict) : progress?.runs.flat().some((step) => step.fault);
  const look = session.isBlank.value ? "waiting" : isFailing ? "bad" : report ? "good" : "waiting";
  const label = session.isBlank.value
    ? t.play.blank
    : report
    ? (report.verdict === "untested" ? t.editing.readyToRegister : t.verdicts[report.verdict])
    : isFailing
    ? t.play.findingCause
    : t.play.checking;
  return (
    <p class={`verdict ${look}`} role="status" data-verdict={report?.verdict}>
      {label}
      {progress && <progress value={progress.done} aria-label={t.play.checking} />}
      {report && look === "bad" && (
        <button type="button" onClick={() => session.showCause()}>{t.play.why}</button>
      )}
    </p>
  );
}

function Register({ session }: { session: Session }): JSX.Element {
  const { stage } = session, t = text.value;
  const justRegistered = useSignal<{ part: SavedPart; previousBest?: number } | undefined>(undefined);
  const isPass = useComputed(() =>
    session.verification.value.report?.verdict === (session.tested ? "pass" : "untested") &&
    !(session.isBlank.value && !session.tested)
  );
  const isRegistered = useComputed(() => {
    if (!isPass.value) return false;
    const design = session.design.value, { hasher } = library.peek();
    const alike = [...parts.value.values()].filter(({ details }) =>
      details.stageId === stage.id && area(details) === area(design) &&
      (originOf(details) === "own" || originOfDraft(session.draft) !== "own")
    );
    const hash = alike.length && hasher.board(fingerprint(design));
    return alike.some(({ details }) => hasher.part(details.id) === hash);
  });

  const register = (): void => {
    if (!isPass.value) return;
    const design = session.design.value, origin = originOfDraft(session.draft);
    const details = {
      id: newId(),
      name: defaultPartName(stage.id, design),
      stageId: stage.id,
      createdAt: new Date().toISOString(),
    };
    const part = { ...makePart(details, design), ...origin === "own" ? {} : { origin } };
    const previousBest = best.value.get(stage.id);
    endTutorial();
    if (store.putPart(part)) justRegistered.value = { part, previousBest };
    else toast(describeFileProblem(t, { code: "too-many-parts", limit: MAX_PARTS }));
  };

  const next = siblingsOf(stage)[siblingsOf(stage).findIndex(({ id }) => id === stage.id) + 1];
  const cpu = justRegistered.value ? `&cpu=part:${justRegistered.value.part.id}` : "";
  const [lastUrl, lastLabel] = stage.id === FINAL_STAGE.id
    ? [`computer?example=bounce${cpu}`, t.play.runProgram]
    : stage.source
    ? ["packs", t.shell.packs]
    : ["", t.shell.stages];
  const onward = (inDialog: boolean): JSX.Element => (
    <a
      class="button primary"
      href={next ? stageUrl(next.id) : pageUrl(lastUrl)}
      autofocus={inDialog}
      onClick={endTutorial}
    >
      {!next ? lastLabel : inDialog ? t.play.next(next.name) : t.play.nextStage}{" "}
      <ArrowRight size={16} aria-hidden />
    </a>
  );
  return (
    <div class="register">
      {isRegistered.value
        ? (
          <>
            <span class="done">
              <Check size={16} aria-hidden /> {t.play.isRegistered}
            </span>
            {onward(false)}
          </>
        )
        : (
          <button type="button" class="primary" disabled={!isPass.value} onClick={register}>
            {t.play.register}
          </button>
        )}
      {justRegistered.value && (
        <Registered
          stage={session.tested}
          {...justRegistered.value}
          onward={onward(true)}
          onClose={() => justRegistered.value = undefined}
        />
      )}
    </div>
  );
}

export function SizeFields({ session }: { session: Session }): JSX.Element {
  const design = session.design.value, t = text.value.play;
  const { width, height } = design;
  return (
    <div class="size-fields" inert={session.inspection.isInside}>
      {(["width", "height"] as const).map((length) => {
        const set = (cells: number): void => session.editor.resize({ width, height, [length]: cells });
        const type = (field: HTMLInputElement): void => {
          if (Number.isInteger(field.valueAsNumber)) set(field.valueAsNumber);
          field.value = String(session.design.value[length]);
        };
        return (
          <div class="stepper" key={length}>
            <span aria-hidden="true">{t[length].label}</span>
            <IconButton icon={Minus} label={t[length].less} onClick={() => set(design[length] - 1)} />
            <input
              type="number"
              aria-label={t[length].label}
              value={design[length]}
              onChange={({ currentTarget }) => type(currentTarget)}
            />
            <IconButton icon={Plus} label={t[length].more} onClick={() => set(design[length] + 1)} />
          </div>
        );
      })}
    </div>
  );
}
