import { start } from "../kit/start.tsx";
import { Missing } from "./Missing.tsx";

await start(Missing);
