import { start } from "../shell/start.tsx";
import { Missing } from "./Missing.tsx";

await start(Missing);
