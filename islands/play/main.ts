import { area } from "../../lib/game/model.ts";
import { STAGES } from "../../stages/index.ts";
import { stageUrl } from "../shell/links.ts";
import { library } from "../shell/save.ts";
import { start } from "../shell/start.tsx";
import { swapParts } from "./edits.ts";
import { openStage, Play } from "./Play.tsx";

start(Play);
const query = new URLSearchParams(location.search);
const session = openStage(query.get("stage") ?? STAGES[0].id);

// `swap` names a part to put in the place of every larger one from its stage.
const smaller = library.value.part(query.get("swap") ?? "");
if (session && smaller) {
  history.replaceState(null, "", stageUrl(session.stage.id));
  const larger = session.design.value.placements.filter(({ componentId }) => {
    const placed = library.value.part(componentId);
    return placed?.stageId === smaller.stageId && area(placed) > area(smaller);
  });
  swapParts(session.editor, larger, smaller.id);
}
