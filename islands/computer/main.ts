import "../styles/computer.css";
import { start } from "../shell/start.tsx";
import { ComputerPage, switchOn } from "./ComputerPage.tsx";

await start(ComputerPage);
switchOn(new URLSearchParams(location.search));
