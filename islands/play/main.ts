import { STAGES } from "../../stages/index.ts";
import { start } from "../shell/start.tsx";
import { openStage, Play } from "./Play.tsx";

start(Play);
openStage(new URLSearchParams(location.search).get("stage") ?? STAGES[0].id);
