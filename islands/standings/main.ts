import "../styles/organising.css";
import { start } from "../shell/start.tsx";
import { openContest } from "./contest.ts";
import { Display } from "./Display.tsx";
import { judgeFiles } from "./entries.ts";
import { StandingsPage } from "./StandingsPage.tsx";

const isDisplay = new URLSearchParams(location.search).has("display");
await openContest();
await start(isDisplay ? Display : StandingsPage);
if (!isDisplay) void judgeFiles();
