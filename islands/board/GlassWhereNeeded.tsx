import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Size } from "../../lib/game/model.ts";
import type { Camera } from "../../lib/inspect/camera.ts";
import { lazy } from "../kit/lazy.tsx";
import { isHuge } from "./geometry.ts";
import { OpenAll, ShownBoard } from "./glass-state.ts";
import { isOpen } from "./opening.ts";

const Glass = lazy(async () => (await import("./Glass.tsx")).Glass);

/** The canvas and its painter are downloaded when a part first opens. */
export function GlassWhereNeeded(props: { camera: Camera; view: Size; drawn: number }): JSX.Element | null {
  const shown = useContext(ShownBoard)!.value, opening = useContext(OpenAll).isOn.value ? "all" : "by-zoom";
  if (!shown) return null;
  const { instances, design } = shown.circuit;
  const isNeeded = isHuge(shown.circuit) ||
    instances.some(({ inside, rect }) => inside && isOpen(rect, opening, props.drawn));
  // The picture of one board must not linger over another.
  return isNeeded
    ? <Glass key={`${design.width}×${design.height}`} {...shown} {...props} opening={opening} />
    : null;
}
