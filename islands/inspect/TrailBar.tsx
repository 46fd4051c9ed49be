import type { JSX } from "preact";
import { namesAlong } from "../../lib/game/explain/places.ts";
import { text } from "../kit/text.ts";
import type { Inspection } from "../../lib/app/inspection.ts";

/** The way back out of the parts that have been opened. */
export function TrailBar({ inspection, top }: { inspection: Inspection; top: string }): JSX.Element | null {
  const { through } = inspection.interior.value, t = text.value.inspect;
  if (!through.length) return null;
  return (
    <nav class="trail" aria-label={t.trail}>
      {[top, ...namesAlong(inspection.circuit.value, inspection.trail.value)].map((name, depth) => (
        <button
          key={depth}
          type="button"
          aria-current={depth === through.length}
          onClick={() => inspection.lookOut(depth)}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}
