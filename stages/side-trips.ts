import type { GameStage } from "../lib/catalogue/game-stage.ts";
import { BUILT_FROM } from "./generated/built-from.ts";

const withAllInside = (id: string): string[] => [id, ...BUILT_FROM[id].flatMap(withAllInside)];

const IN_THE_CPU = new Set(withAllInside("cpu8"));

/** It is on the main path, the par CPU holds none of its parts at any depth, and it is not the first to need an idea. */
export const isSideTrip = ({ id, ideas }: Pick<GameStage, "id" | "ideas">): boolean =>
  id in BUILT_FROM && !IN_THE_CPU.has(id) && !ideas;
