import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { lookupIn } from "../../lib/game/model.ts";
import { isFailure, type Report } from "../../lib/game/verify/report.ts";
import { describeProblem } from "../../lib/i18n/describe.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import type { Save } from "../../lib/save/save.ts";
import { stagesOfPacks } from "../../stages/of-pack.ts";
import { Viewer } from "../inspect/Viewer.tsx";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { stageName } from "../shell/parts.ts";
import { importSave } from "../shell/receive.ts";
import { tableOf, text } from "../shell/settings.ts";
import { SheetHead } from "../shell/SheetHead.tsx";
import { stageOf } from "../shell/stages.ts";
import { toast } from "../shell/toast.tsx";
import { caseOf, judge } from "../shell/verdicts.ts";

export function SharedPart({ save }: { save: Save }): JSX.Element {
  const t = tableOf(KEEPING_TEXT).view, { shell, verdicts, play } = text.value;
  const part = save.parts.at(-1)!,
    parts = useMemo(() => lookupIn(save.parts), []),
    stage = useMemo(
      () => stageOf(part.stageId) ?? stagesOfPacks(save.packs ?? []).find(({ id }) => id === part.stageId),
      [],
    );
  const report = useSignal<Report | undefined>(undefined), isAdded = useSignal(false);
  useEffect(() => {
    const stop = new AbortController();
    void judge().judge(caseOf(part, parts, stage?.source?.definition), stop.signal).then((found) =>
      report.value = found
    );
    return () => stop.abort();
  }, []);
  const add = async (): Promise<void> => {
    const refusal = await importSave(save);
    if (refusal) toast(refusal);
    else isAdded.value = true;
  };
  const { verdict, problems = [] } = report.value ?? {};
  const figures = [
    stage?.name ?? stageName(part.stageId),
    shell.size(part.design),
    ...(["par", "record"] as const).flatMap((kind) => stage?.[kind] ? `${shell[kind]} ${stage[kind]}` : []),
  ];
  const about = (
    <>
      {figures.join(" · ")}{" "}
      <span class={`badge ${!verdict ? "" : isFailure(verdict) ? "bad" : "good"}`} data-verdict={verdict}>
        {verdict ? verdicts[verdict] : play.checking}
      </span>{" "}
      {problems[0] && describeProblem(text.value, problems[0], (id) => parts(id)?.name)}
    </>
  );
  return (
    <main class="shared">
      <SheetHead title={part.name} about={about}>
        {stageOf(part.stageId) && <a class="button" href={stageUrl(part.stageId)}>{t.tryIt}</a>}
        {isAdded.value
          ? <a class="button" href={pageUrl("library")}>{t.added}</a>
          : <button type="button" class="primary" onClick={add}>{t.add}</button>}
      </SheetHead>
      <Viewer part={part} parts={parts} />
    </main>
  );
}
