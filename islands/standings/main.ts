import "../styles/organising.css";
import { start } from "../shell/start.tsx";
import { judgeFiles, openContest } from "./contest.ts";
import { Display, StandingsPage } from "./StandingsPage.tsx";

const isDisplay = new URLSearchParams(location.search).has("display");
await openContest();
await start(isDisplay ? Display : StandingsPage);
if (!isDisplay) void judgeFiles();
