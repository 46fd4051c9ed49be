import "../styles/organising.css";
import { start } from "../kit/start.tsx";
import { maker } from "./maker.ts";
import { PacksPage } from "./PacksPage.tsx";

await start(PacksPage);
if (new URLSearchParams(location.search).has("make")) maker.openFromWorkbench();
