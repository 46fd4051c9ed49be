// Draws every Lucide icon in the built site: see scripts/plain-icons.ts.
import type { IconNode, LucideProps } from "lucide-preact";
import { type FunctionComponent, h } from "preact";

export function iconOf(shapes: IconNode): FunctionComponent<LucideProps> {
  return ({ size = 24, strokeWidth = 2, ...attributes }) =>
    h("svg", {
      viewBox: "0 0 24 24",
      width: size,
      height: size,
      fill: "none",
      stroke: "currentColor",
      "stroke-width": strokeWidth,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      "aria-hidden": true,
      ...attributes as object,
    }, ...shapes.map(([tag, shape]) => h(tag, shape)));
}
