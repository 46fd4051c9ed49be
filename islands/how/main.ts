import { start } from "../shell/start.tsx";
import "../styles/learning.css";
import { HowToPlay } from "./HowToPlay.tsx";

await start(HowToPlay);
