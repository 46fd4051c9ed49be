import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { outputsThatDriveZero } from "../../lib/game/explain/zero-outputs.ts";
import { nameOf } from "../inspect/TrailBar.tsx";
import { text } from "../kit/text.ts";

/** For the one part that is selected: what its outputs can give. */
export function SelectedPart({ session }: { session: Session }): JSX.Element | null {
  const t = text.value.inspect;
  const instance = useComputed(() => session.inspection.isInside ? undefined : session.selectedPart).value;
  if (!instance?.inside?.circuit.design.pins.some((pin) => pin.dir === "out")) return null;
  const drivesZero = outputsThatDriveZero(instance.inside.circuit);
  const outputs = instance.outline.pins.filter((pin) => pin.dir === "out").map((pin) => pin.name);
  const line = (mark: string, names: string[], meaning: string): JSX.Element | false =>
    names.length > 0 && (
      <p>
        {mark} <code>{names.join(" ")}</code>: {meaning}
      </p>
    );
  return (
    <aside class="probe-card" aria-label={nameOf(instance)}>
      <div>
        {line("◇", outputs.filter((name) => !drivesZero.has(name)), t.safeToTie)}
        {line("◆", outputs.filter((name) => drivesZero.has(name)), t.drivesZero)}
      </div>
    </aside>
  );
}
