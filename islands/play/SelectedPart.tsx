import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { outputsThatDriveZero } from "../../lib/game/explain/zero-outputs.ts";
import { labelOf, nameOfPlaced } from "../../lib/game/labels.ts";
import { cellKey } from "../../lib/game/model.ts";
import { namePart } from "../../lib/editor/name-commands.ts";
import { Namer } from "../inspect/Namer.tsx";
import { PartSheet } from "../parts/lazy-sheets.ts";
import { text } from "../kit/text.ts";

/** For the one part that is selected: its name, what its outputs can give, and its data sheet. */
export function SelectedPart({ session }: { session: Session }): JSX.Element | null {
  const t = text.value.inspect;
  const instance = useComputed(() => session.inspection.isInside ? undefined : session.selectedPart).value;
  const isPlacing = useComputed(() => session.state.value.tool.kind === "place").value;
  if (!instance?.inside) return null;
  const drivesZero = outputsThatDriveZero(instance.inside.circuit);
  const outputs = instance.outline.pins.filter((pin) => pin.dir === "out").map((pin) => pin.name);
  if (isPlacing && !outputs.length) return null;
  const line = (mark: string, names: string[], meaning: string): JSX.Element | false =>
    names.length > 0 && (
      <p>
        {mark} <code>{names.join(" ")}</code>: {meaning}
      </p>
    );
  return (
    <aside class="probe-card part-card" aria-label={nameOfPlaced(instance)}>
      {!isPlacing && (
        <Namer
          key={cellKey(instance.rect)}
          label={text.value.naming.namePart}
          name={labelOf(instance.placement)}
          onName={(name) => namePart(session.editor, instance.placement, name)}
        />
      )}
      <div>
        {line("◇", outputs.filter((name) => !drivesZero.has(name)), t.safeToTie)}
        {line("◆", outputs.filter((name) => drivesZero.has(name)), t.drivesZero)}
      </div>
      {!isPlacing && <PartSheet id={instance.placement.componentId} />}
    </aside>
  );
}
