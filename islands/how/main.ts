import { start } from "../kit/start.tsx";
import "../styles/learning.css";
import { HowToPlay } from "./HowToPlay.tsx";

await start(HowToPlay);
