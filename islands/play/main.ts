import { effect } from "@preact/signals";
import { until } from "../../lib/app/until.ts";
import { FIRST_STAGE } from "../../stages/index.ts";
import { stageUrl } from "../kit/links.ts";
import { start } from "../kit/start.tsx";
import { hearSession } from "../sound/hear.ts";
import { play } from "./play.ts";
import { PlayPage } from "./PlayPage.tsx";
import { revealCause } from "./reveal-cause.ts";

await start(PlayPage);
effect(() => play.session.value && hearSession(play.session.value));
const query = new URLSearchParams(location.search);
play.openStage(query.get("stage") ?? FIRST_STAGE.id);
const session = play.session.value;
// The library sends a part that fails here, to show its failing run.
if (session && query.has("why")) {
  history.replaceState(null, "", stageUrl(session.stage.id));
  await until(() => session.check.report.value !== undefined);
  revealCause(session);
}
