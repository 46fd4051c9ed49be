import { useSignal } from "@preact/signals";
import { Download, Presentation, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { download } from "../../lib/browser/files.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { STANDINGS_TEXT } from "../../lib/i18n/generated/standings.ts";
import { makeCsv } from "../../lib/standings/csv.ts";
import { Confirm } from "../shell/Confirm.tsx";
import { IconButton, NameField } from "../shell/controls.tsx";
import { FileButton } from "../shell/FileButton.tsx";
import { pageUrl } from "../shell/links.ts";
import { tableOf, text } from "../shell/settings.ts";
import { SheetHead } from "../shell/SheetHead.tsx";
import { Shell } from "../shell/Shell.tsx";
import { ByStage } from "./ByStage.tsx";
import { change, changeFile, contest, isKept, placings, removeFile, stages, startAfresh } from "./contest.ts";
import { addFiles, progress } from "./entries.ts";
import { RuleForm } from "./RuleForm.tsx";
import { notesFor, Table } from "./Table.tsx";

export function StandingsPage(): JSX.Element {
  const { page: t, headings } = tableOf(STANDINGS_TEXT),
    title = text.value.shell.standings,
    { files, rule, revealed } = contest.value;
  const isClearing = useSignal(false), close = (): void => void (isClearing.value = false);
  const exportCsv = (): void =>
    download(
      "relay-cpu-standings.csv",
      makeCsv(placings.value, rule, stages.value, headings, notesFor),
      "text/csv",
    );
  return (
    <Shell page="standings" title={title}>
      <main class="sheet">
        <SheetHead title={title} about={t.about}>
          <FileButton takesDrops onFiles={addFiles}>
            <Upload size={16} aria-hidden /> {t.addFiles}
          </FileButton>
          <button type="button" disabled={!placings.value.length || !!progress.value} onClick={exportCsv}>
            <Download size={16} aria-hidden /> {t.csv}
          </button>
          <button
            type="button"
            onClick={() => open(pageUrl("standings?display"), "relay-cpu-display", "popup")}
          >
            <Presentation size={16} aria-hidden /> {t.display}
          </button>
          {revealed && (
            <button
              type="button"
              class="primary"
              onClick={() => change({ revealed: undefined })}
            >
              {t.hide}
            </button>
          )}
        </SheetHead>
        {!isKept.value && <p class="notice bad" role="alert">{t.notKept}</p>}
        {progress.value && (
          <label class="judging">
            {t.judging(progress.value.done, progress.value.of)}{" "}
            <progress value={progress.value.done} max={progress.value.of} />
          </label>
        )}
        {files.some(({ problem }) => problem) && (
          <div class="notice bad" role="alert">
            {files.map(({ id, fileName, problem }) =>
              problem && (
                <p key={id}>
                  <bdi>{fileName}</bdi>: {describeFileProblem(text.value, problem)}
                </p>
              )
            )}
          </div>
        )}
        {placings.value.length
          ? (
            <>
              <Table showsNotes />
              <ByStage />
            </>
          )
          : (
            <div class="empty">
              <p>{t.empty}</p>
            </div>
          )}
        <details>
          <summary>{t.rule}</summary>
          <RuleForm />
        </details>
        {files.length > 0 && (
          <section class="chapter files">
            <h2>{t.files}</h2>
            <p>{t.aboutFiles}</p>
            {files.map(({ id, fileName, entrant, results }) => (
              <div key={id}>
                <bdi>{fileName}</bdi>
                {results
                  ? (
                    <NameField
                      label={t.entrantOf(fileName)}
                      value={entrant}
                      onName={(entrant) => changeFile(id, { entrant })}
                    />
                  )
                  : <span />}
                <IconButton icon={Trash2} label={t.removeFile(fileName)} onClick={() => removeFile(id)} />
              </div>
            ))}
            <button type="button" onClick={() => isClearing.value = true}>{t.clear}</button>
          </section>
        )}
        {isClearing.value && (
          <Confirm
            title={t.clear}
            action={t.clear}
            onConfirm={() => startAfresh().then(close)}
            onClose={close}
          >
            <p>{t.confirmClear}</p>
          </Confirm>
        )}
      </main>
    </Shell>
  );
}
