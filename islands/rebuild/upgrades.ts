import { Upgrades } from "../../lib/app/rebuild/upgrades.ts";
import { app } from "../kit/app.ts";

export const upgrades: Upgrades = new Upgrades(app);
