import { start } from "../kit/start.tsx";
import { Home } from "./Home.tsx";

await start(Home);
