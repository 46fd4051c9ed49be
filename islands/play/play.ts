import { Play } from "../../lib/app/session/play.ts";
import { app } from "../kit/app.ts";

export const play: Play = new Play(app);
