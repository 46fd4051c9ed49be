import { start } from "../shell/start.tsx";
import { openLink, View } from "./View.tsx";

await start(View);
openLink();
addEventListener("hashchange", openLink);
