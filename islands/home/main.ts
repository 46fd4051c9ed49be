import { start } from "../kit/start.tsx";
import "../styles/home.css";
import { Home } from "./Home.tsx";

await start(Home);
