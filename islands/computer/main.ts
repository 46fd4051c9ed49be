import "../styles/computer.css";
import { start } from "../shell/start.tsx";
import { untilJudged } from "../shell/verdicts.ts";
import { ComputerPage, switchOn } from "./ComputerPage.tsx";

await start(ComputerPage);
const query = new URLSearchParams(location.search);
// A CPU that was only just registered is on offer once it has its verdict.
if (query.get("cpu")?.startsWith("part:")) await untilJudged();
switchOn(query);
