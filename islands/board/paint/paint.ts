// Paints a board on a canvas, with its parts as glass cases. It reads nothing of the page, so it runs in a worker too.
import type { Colours } from "./colours.ts";
import type { Context } from "./easel.ts";
import { paintPlan } from "./paint-plan.ts";
import { planOf, type Subject } from "./plan.ts";

export { type Colours, coloursOfTheme } from "./colours.ts";
export type { View } from "./plan.ts";

export interface Painting extends Subject {
  colours: Colours;
}

/**
 * The view lies at the context's origin, and the context may be moved and scaled, as for a dense screen. What lies round
 * the board is left as it is, so clear it first or fill it with `colours.page`. Pins take one cell beyond each edge, and
 * from afar their names take about 40 pixels more.
 */
export function paintBoard(context: Context, painting: Painting): void {
  paintPlan(context, planOf(painting), painting.colours);
}
