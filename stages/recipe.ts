// How the boards between par and the record are made. `npm run middle` follows a stage's recipes.ts.
import { lanesOf } from "../lib/schematic/schematic.ts";

/** Board text, taken as it is. */
export interface DrawnRecipe {
  drawn: string;
}

/**
 * Eight slices that abut, so that what leaves the south of one enters the north of the next. A pin `a` on the west or
 * east becomes `a.0` to `a.7`.
 */
export interface StackRecipe {
  stackOf: string;
}

/** Any circuit, for the compactor to lay out. */
export interface BoardRecipe {
  schematic: string;
  seed?: number;
}

export type Recipe = DrawnRecipe | StackRecipe | BoardRecipe;

/** By the id of the part, each after those that it holds. */
export type Recipes = Record<string, Recipe>;

/** The connections of a stack to the buses of the same names, such as "a b s". */
export const lanes = (buses: string): string => buses.split(" ").flatMap(lanesOf).join(" ");
