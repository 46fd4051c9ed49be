import { StageMaker } from "../../lib/app/stage-maker.ts";
import { app } from "../kit/app.ts";

export const maker: StageMaker = new StageMaker(app);
