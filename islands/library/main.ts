import "../styles/rebuild.css";
import { start } from "../kit/start.tsx";
import { LibraryPage } from "./LibraryPage.tsx";

await start(LibraryPage);
