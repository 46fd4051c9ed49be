import { Upgrades } from "../../lib/app/rebuild/upgrades.ts";
import { app } from "../kit/app.ts";
import "../styles/rebuild.css";

export const upgrades: Upgrades = new Upgrades(app);
