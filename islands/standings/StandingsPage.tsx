import { useSignal } from "@preact/signals";
import { Download, Presentation, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { download } from "../../lib/browser/files.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { FILES_TEXT } from "../../lib/i18n/generated/files.ts";
import { STANDINGS_TEXT } from "../../lib/i18n/generated/standings.ts";
import { makeCsv } from "../../lib/standings/csv.ts";
import { Confirm } from "../kit/Confirm.tsx";
import { IconButton, NameField } from "../kit/controls.tsx";
import { FileButton } from "../kit/FileButton.tsx";
import { pageUrl } from "../kit/links.ts";
import { tableOf, text } from "../kit/text.ts";
import { SheetHead } from "../kit/SheetHead.tsx";
import { Shell } from "../kit/Shell.tsx";
import { ByStage } from "./ByStage.tsx";
import { contest, intake } from "./contest.ts";
import { RuleForm } from "./RuleForm.tsx";
import { notesFor, Table } from "./Table.tsx";

export function StandingsPage(): JSX.Element {
  const { page: t, headings } = tableOf(STANDINGS_TEXT),
    title = text.value.shell.standings,
    { files, rule, revealed } = contest.now.value;
  const isClearing = useSignal(false),
    close = (): void => {
      isClearing.value = false;
    };
  const exportCsv = (): void =>
    download(
      "relay-cpu-standings.csv",
      makeCsv(contest.placings.value, rule, contest.stages.value, headings, notesFor),
      "text/csv",
    );
  return (
    <Shell page="standings" title={title}>
      <main class="sheet">
        <SheetHead title={title} about={t.about}>
          <FileButton takesDrops onFiles={(files) => intake.addFiles(files)}>
            <Upload size={16} aria-hidden /> {t.addFiles}
          </FileButton>
          <button
            type="button"
            disabled={!contest.placings.value.length || !!intake.progress.value}
            onClick={exportCsv}
          >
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
              onClick={() => contest.change({ revealed: undefined })}
            >
              {t.hide}
            </button>
          )}
        </SheetHead>
        {!contest.isKept.value && <p class="notice bad" role="alert">{t.notKept}</p>}
        {intake.progress.value && (
          <label class="judging">
            {t.judging(intake.progress.value.done, intake.progress.value.of)}{" "}
            <progress value={intake.progress.value.done} max={intake.progress.value.of} />
          </label>
        )}
        {files.some(({ problem }) => problem) && (
          <div class="notice bad" role="alert">
            {files.map(({ id, fileName, problem }) =>
              problem && (
                <p key={id}>
                  <bdi>{fileName}</bdi>: {describeFileProblem(tableOf(FILES_TEXT), problem)}
                </p>
              )
            )}
          </div>
        )}
        {contest.placings.value.length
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
                      onName={(entrant) => contest.changeFile(id, { entrant })}
                    />
                  )
                  : <span />}
                <IconButton
                  icon={Trash2}
                  label={t.removeFile(fileName)}
                  onClick={() => contest.removeFile(id)}
                />
              </div>
            ))}
            <button type="button" onClick={() => isClearing.value = true}>{t.clear}</button>
          </section>
        )}
        {isClearing.value && (
          <Confirm
            title={t.clear}
            action={t.clear}
            onConfirm={() => {
              contest.startAfresh();
              close();
            }}
            onClose={close}
          >
            <p>{t.confirmClear}</p>
          </Confirm>
        )}
      </main>
    </Shell>
  );
}
