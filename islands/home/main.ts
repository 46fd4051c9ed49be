import { start } from "../shell/start.tsx";
import { Home } from "./Home.tsx";

await start(Home);
