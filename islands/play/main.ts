import { FIRST_STAGE } from "../../stages/index.ts";
import { stageUrl } from "../shell/links.ts";
import { library } from "../shell/save.ts";
import { start } from "../shell/start.tsx";
import { openStage, Play } from "./Play.tsx";

await start(Play);
const query = new URLSearchParams(location.search);
const session = openStage(query.get("stage") ?? FIRST_STAGE.id), smaller = query.get("swap");
if (session && smaller !== null) {
  history.replaceState(null, "", stageUrl(session.stage.id));
  void import("../../lib/editor/swap-commands.ts").then(({ swapLarger }) =>
    swapLarger(session.editor, smaller, library.value.part)
  );
}
