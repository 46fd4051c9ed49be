import { useComputed } from "@preact/signals";
import { ScanSearch } from "lucide-preact";
import type { JSX } from "preact";
import type { Instance } from "../../../lib/game/circuit.ts";
import { outputsThatDriveZero } from "../../../lib/game/explain/zero-outputs.ts";
import type { Part } from "../../../lib/game/model.ts";
import { text } from "../../shell/settings.ts";
import type { Session } from "../session.ts";

const nameOf = (instance: Instance): string => (instance.outline as Part).name;

/** The way back out of the parts that have been opened. */
export function TrailBar({ session }: { session: Session }): JSX.Element | null {
  const { through } = session.inspection.interior.value, t = text.value.inspect;
  if (!through.length) return null;
  return (
    <nav class="trail" aria-label={t.trail}>
      {[t.myBoard, ...through.map(nameOf)].map((name, depth) => (
        <button
          key={depth}
          type="button"
          aria-current={depth === through.length}
          onClick={() => session.look(through.slice(0, depth).map(({ rect }) => rect))}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}

/** For the one part that is selected: what its outputs can give, and the way in. */
export function SelectedPart({ session }: { session: Session }): JSX.Element | null {
  const t = text.value.inspect;
  const instance = useComputed(() => {
    const { placements, cells } = session.state.value.selection;
    if (placements.length !== 1 || cells.length || session.inspection.interior.value.through.length) {
      return undefined;
    }
    return session.circuit.value.instances.find(({ placement }) => placement === placements[0]);
  }).value;
  if (!instance?.inside) return null;
  const drivesZero = outputsThatDriveZero(instance.inside.circuit);
  const outputs = instance.outline.pins.filter((pin) => pin.dir === "out").map((pin) => pin.name);
  const line = (mark: string, names: string[], meaning: string): JSX.Element | false =>
    names.length > 0 && (
      <p>
        {mark} <code>{names.join(" ")}</code>: {meaning}
      </p>
    );
  return (
    <aside class="probe-card held" aria-label={nameOf(instance)}>
      <div>
        {line("◇", outputs.filter((name) => !drivesZero.has(name)), t.safeToTie)}
        {line("◆", outputs.filter((name) => drivesZero.has(name)), t.drivesZero)}
        <button type="button" onClick={() => session.look([instance.rect])}>
          <ScanSearch size={16} aria-hidden /> {t.lookInside(nameOf(instance))}
        </button>
      </div>
    </aside>
  );
}
