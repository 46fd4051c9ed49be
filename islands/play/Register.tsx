import { useComputed, useSignal } from "@preact/signals";
import { ArrowRight, Check } from "lucide-preact";
import type { JSX } from "preact";
import { area } from "../../lib/game/model.ts";
import { MAX_PARTS } from "../../lib/game/limits.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { fingerprint } from "../../lib/save/identity.ts";
import { originOf, originOfDraft, type SavedPart } from "../../lib/save/save.ts";
import { siblingsOf } from "../shell/stages.ts";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { library, parts, store } from "../shell/save.ts";
import { text } from "../shell/settings.ts";
import { toast } from "../shell/toast.tsx";
import { best } from "../shell/verdicts.ts";
import { FINAL_STAGE } from "../../stages/index.ts";
import { endTutorial } from "../learn/tutorial.ts";
import { lazy } from "../shell/lazy.tsx";
import type { Session } from "./session.ts";

const Registered = lazy(async () => (await import("./Registered.tsx")).Registered);

export function Register({ session }: { session: Session }): JSX.Element {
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
    const part = session.newPart(), previousBest = best.value.get(stage.id);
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
