import { Maximize } from "lucide-preact";
import type { JSX } from "preact";
import { STANDINGS_TEXT } from "../../lib/i18n/generated/standings.ts";
import { IconButton } from "../kit/controls.tsx";
import { tableOf, text } from "../kit/text.ts";
import { EntryViewer } from "./ByStage.tsx";
import { contest } from "./contest.ts";
import { Table } from "./Table.tsx";

/** For a projector. It follows the organiser's window, and shows no board until one is revealed. */
export function Display(): JSX.Element {
  const { revealed } = contest.now.value,
    stage = contest.stages.value.find(({ id }) => id === revealed?.stageId);
  return (
    <main class="projector">
      <div class="dialog-head">
        <h1>
          {revealed ? `${revealed.entrant} · ${stage?.name} · ${revealed.area}` : text.value.shell.standings}
        </h1>
        <IconButton
          icon={Maximize}
          label={tableOf(STANDINGS_TEXT).page.fullScreen}
          onClick={() => document.documentElement.requestFullscreen()}
        />
      </div>
      {revealed
        ? <EntryViewer key={revealed.fileId + revealed.partId} entry={revealed} />
        : <Table showsNotes={false} />}
    </main>
  );
}
