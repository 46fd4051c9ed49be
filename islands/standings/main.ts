import "../styles/organising.css";
import { start } from "../kit/start.tsx";
import { intake, openContest } from "./contest.ts";
import { Display } from "./Display.tsx";
import { StandingsPage } from "./StandingsPage.tsx";

const isDisplay = new URLSearchParams(location.search).has("display");
await openContest();
await start(isDisplay ? Display : StandingsPage);
if (!isDisplay) intake.keepJudging();
