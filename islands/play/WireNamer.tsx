import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { nameWire } from "../../lib/editor/name-commands.ts";
import { cellsNear } from "../../lib/editor/wire-names.ts";
import { wireLabels } from "../../lib/game/labels.ts";
import { cellUnder } from "../../lib/game/points.ts";
import { conductorAt } from "../../lib/inspect/probe.ts";
import { Namer } from "../inspect/Namer.tsx";
import { text } from "../kit/text.ts";

/** Names the wire that the probe is held on, if that is on the player's own board. */
export function WireNamer(
  { session: { editor, inspection, circuit } }: { session: Session },
): JSX.Element | null {
  const probe = inspection.held.value, { design, wiring } = circuit.value;
  if (!probe || inspection.isInside) return null;
  const conductor = conductorAt(circuit.value, probe.point), spot = cellUnder(probe.point);
  if (conductor === undefined || !cellsNear(wiring, conductor, spot).length) return null;
  return (
    <Namer
      key={conductor}
      label={text.value.naming.nameWire}
      name={wireLabels(design, wiring).find(({ at }) => at.conductor === conductor)?.label}
      onName={(name) => nameWire(editor, conductor, spot, name)}
    />
  );
}
