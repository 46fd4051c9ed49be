import { start } from "../kit/start.tsx";
import { openLink, View } from "./View.tsx";

await start(View);
void openLink();
addEventListener("hashchange", openLink);
