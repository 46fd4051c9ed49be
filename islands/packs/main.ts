import "../styles/organising.css";
import { start } from "../shell/start.tsx";
import { isMaking, PacksPage } from "./PacksPage.tsx";

await start(PacksPage);
isMaking.value = new URLSearchParams(location.search).has("make");
