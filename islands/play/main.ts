import { effect } from "@preact/signals";
import { until } from "../../lib/app/until.ts";
import { FIRST_STAGE } from "../../stages/main-path.ts";
import { app } from "../kit/app.ts";
import { stageUrl } from "../kit/links.ts";
import { start } from "../kit/start.tsx";
import { hearSession } from "../sound/hear.ts";
import { play } from "./play.ts";
import { PlayPage } from "./PlayPage.tsx";
import { revealCause } from "./reveal-cause.ts";

const query = new URLSearchParams(location.search), stageId = query.get("stage") ?? FIRST_STAGE.id;
await start(PlayPage, {
  needsExtras: app.stages.mayBeExtra(stageId),
  untilLoaded: () =>
    until(() => play.session.value?.check.report.value !== undefined || app.verdicts.hasFailed.value),
});
effect(() => play.session.value && hearSession(play.session.value));
play.openStage(stageId);
const session = play.session.value;
// The library sends a part that fails here, to show its failing run.
if (session && query.has("why")) {
  history.replaceState(null, "", stageUrl(session.stage.id));
  await until(() => session.check.report.value !== undefined);
  revealCause(session);
}
