import { start } from "../shell/start.tsx";
import { openLink, View } from "./View.tsx";

await start(View);
void openLink();
addEventListener("hashchange", openLink);
