import { expose, transfer } from "comlink";
import type { Theme } from "../tokens.ts";
import { coloursOfTheme } from "./colours.ts";
import { paintPlan } from "./paint-plan.ts";
import type { Plan } from "./plan.ts";

/** `density` is the screen's pixels in one of the view's. */
export type Painter = (plan: Plan, theme: Theme, density: number) => ImageBitmap;

const canvas = new OffscreenCanvas(1, 1), context = canvas.getContext("2d")!;

const paint: Painter = (plan, theme, density) => {
  canvas.width = Math.max(1, Math.round(plan.view.width * density));
  canvas.height = Math.max(1, Math.round(plan.view.height * density));
  context.scale(density, density);
  paintPlan(context, plan, coloursOfTheme(theme));
  const picture = canvas.transferToImageBitmap();
  return transfer(picture, [picture]);
};

expose(paint);
