import { FIRST_STAGE } from "../../stages/index.ts";
import { app } from "../kit/app.ts";
import { load } from "../kit/lazy.tsx";
import { stageUrl } from "../kit/links.ts";
import { start } from "../kit/start.tsx";
import { play } from "./play.ts";
import { PlayPage } from "./PlayPage.tsx";

await start(PlayPage);
const query = new URLSearchParams(location.search), smaller = query.get("swap");
play.openStage(query.get("stage") ?? FIRST_STAGE.id);
const session = play.session.value;
if (session && smaller !== null) {
  history.replaceState(null, "", stageUrl(session.stage.id));
  const commands = await load(() => import("../../lib/editor/swap-commands.ts"));
  commands?.swapLarger(session.editor, smaller, app.save.library.value.part);
}
