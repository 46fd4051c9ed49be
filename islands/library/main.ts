import { start } from "../shell/start.tsx";
import { LibraryPage } from "./LibraryPage.tsx";

await start(LibraryPage);
