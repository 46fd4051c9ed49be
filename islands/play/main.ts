import { FIRST_STAGE } from "../../stages/index.ts";
import { start } from "../kit/start.tsx";
import { play } from "./play.ts";
import { PlayPage } from "./PlayPage.tsx";

await start(PlayPage);
play.openStage(new URLSearchParams(location.search).get("stage") ?? FIRST_STAGE.id);
