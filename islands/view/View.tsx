import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { lookupIn } from "../../lib/game/model.ts";
import { isFailure, type Report } from "../../lib/game/verify/report.ts";
import { describeFileProblem, describeProblem } from "../../lib/i18n/describe.ts";
import { KEEPING_TEXT } from "../../lib/i18n/keeping.ts";
import { readSave } from "../../lib/save/file.ts";
import { FileError, type FileProblem } from "../../lib/save/json.ts";
import { readFragment } from "../../lib/save/link.ts";
import { asShared, type Save } from "../../lib/save/save.ts";
import { stagesOfPacks } from "../../stages/of-pack.ts";
import { whole } from "../shell/receive.ts";
import { stageOf } from "../shell/stages.ts";
import { SharedPack } from "./SharedPack.tsx";
import { Viewer } from "../inspect/Viewer.tsx";
import { addToLibrary } from "../shell/add.ts";
import { snapshot } from "../shell/keeping.ts";
import { pageUrl, stageUrl } from "../shell/links.ts";
import { stageName } from "../shell/parts.tsx";
import { tableOf, text } from "../shell/settings.ts";
import { Shell } from "../shell/Shell.tsx";
import { toast } from "../shell/toast.tsx";
import { caseOf, judge } from "../shell/verdicts.ts";

const opened = signal<{ save: Save } | { problem: FileProblem } | undefined>(undefined);

export async function openLink(): Promise<void> {
  try {
    const save = await whole(readSave(readFragment(location.hash)));
    opened.value = save.parts.length || save.packs?.length
      ? { save: asShared({ ...save, drafts: [] }) }
      : { problem: { code: "empty" } };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    opened.value = { problem: error.problem };
  }
}

/** What a link carries, live and read-only. */
export function View(): JSX.Element {
  const state = opened.value, t = tableOf(KEEPING_TEXT).view;
  const save = state && "save" in state ? state.save : undefined;
  return (
    <Shell page="view" title={save?.parts.at(-1)?.name}>
      {save && !save.parts.length
        ? <SharedPack pack={save.packs![0]} />
        : save
        ? <SharedPart key={save} save={save} />
        : (
          <main class="sheet">
            {state && "problem" in state && (
              <>
                <h1>{t.unreadable}</h1>
                <p role="alert">{describeFileProblem(text.value, state.problem)}</p>
                <a class="button primary" href={pageUrl()}>{text.value.shell.stages}</a>
              </>
            )}
          </main>
        )}
    </Shell>
  );
}

function SharedPart({ save }: { save: Save }): JSX.Element {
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
    await snapshot("import");
    const result = addToLibrary(save);
    if (typeof result === "string") toast(result);
    else isAdded.value = true;
  };
  const { verdict, problems = [] } = report.value ?? {};
  return (
    <main class="shared">
      <div class="sheet-head">
        <div>
          <h1>{part.name}</h1>
          <p>
            {stage?.name ?? stageName(part.stageId)} · {shell.size(part.design)}
            {(["par", "record"] as const).map((kind) => stage?.[kind] && ` · ${shell[kind]} ${stage[kind]}`)}
            {" "}
            <span
              class={`badge ${!verdict ? "" : isFailure(verdict) ? "bad" : "good"}`}
              data-verdict={verdict}
            >
              {verdict ? verdicts[verdict] : play.checking}
            </span>{" "}
            {problems[0] && describeProblem(text.value, problems[0], (id) => parts(id)?.name)}
          </p>
        </div>
        <div class="actions">
          {stageOf(part.stageId) && <a class="button" href={stageUrl(part.stageId)}>{t.tryIt}</a>}
          {isAdded.value
            ? <a class="button" href={pageUrl("library")}>{t.added}</a>
            : <button type="button" class="primary" onClick={add}>{t.add}</button>}
        </div>
      </div>
      <Viewer part={part} parts={parts} />
    </main>
  );
}
