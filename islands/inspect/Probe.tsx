import { type ReadonlySignal, useComputed } from "@preact/signals";
import { Pin, PinOff, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { makeNumber } from "../../lib/inspect/number-text.ts";
import { nameOfProbe, probedNets } from "../../lib/inspect/probe.ts";
import { type Driver, driversOf } from "../../lib/game/explain/drivers.ts";
import { HIGH, Z } from "../../lib/game/sim/literal.ts";
import { describeDriver } from "../../lib/i18n/reasons.ts";
import { valueLabel, valueOf } from "../board/levels.ts";
import { Spotlight } from "../board/Spotlight.tsx";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import type { Inspection } from "../../lib/app/inspection.ts";
import { explanationContextOf } from "./explanation.ts";

const MAX_LISTED = 3;

interface Probed {
  nets: number[];
  name?: string;
  isHeld: boolean;
  drivers: Driver[];
}

/** What the probe that was clicked, or else the one under the pointer, touches. */
function useProbed(inspection: Inspection): ReadonlySignal<Probed | undefined> {
  const { circuit } = inspection;
  // As text, so that moving along one wire changes nothing downstream.
  const spelt = useComputed(() =>
    JSON.stringify(
      [inspection.held.value, inspection.pointedAt.value].map((probe) =>
        probe ? [...probedNets(circuit.value, probe)] : []
      ),
    )
  );
  const name = useComputed(() => {
    const probe = [inspection.held.value, inspection.pointedAt.value].find((probe) =>
      probe && probedNets(circuit.value, probe).length
    );
    return probe && nameOfProbe(circuit.value, probe);
  });
  return useComputed(() => {
    const [held, pointedAt]: number[][] = JSON.parse(spelt.value);
    const nets = held.length ? held : pointedAt;
    if (!nets.length) return undefined;
    const moment = { ...inspection.reading.value, layout: inspection.spec.inputs };
    return {
      nets,
      name: name.value,
      isHeld: nets === held,
      drivers: nets.flatMap((net) => driversOf(moment, net)),
    };
  });
}

export function ProbeLight({ inspection }: { inspection: Inspection }): JSX.Element | null {
  const probed = useProbed(inspection).value;
  if (!probed) return null;
  const places = probed.drivers.filter((driver) => driver.level !== Z).map((driver) => driver.place);
  return <Spotlight interior={inspection.interior.value} look="probe" nets={probed.nets} places={places} />;
}

interface ProbeCardProps {
  inspection: Inspection;
  /** Given where there is a timing diagram to pin to. */
  onPin?(): void;
  /** More that can be done with a probe that is held. */
  children?: ComponentChildren;
}

export function ProbeCard({ inspection, onPin, children }: ProbeCardProps): JSX.Element | null {
  const probed = useProbed(inspection).value, t = text.value.inspect;
  if (!probed) return null;
  const { levels } = inspection.reading.value;
  const nets = new Int32Array(probed.nets), isBus = nets.length > 1;
  const lines = [
    ...new Set(
      probed.drivers.filter((driver) => driver.level !== Z)
        .map((driver) =>
          t.drivenBy(
            describeDriver(explanationContextOf(inspection), driver),
            isBus ? undefined : +(driver.level === HIGH),
          )
        ),
    ),
  ];
  const others = inspection.pinned.value.filter((probe) =>
    probedNets(inspection.circuit.value, probe).join() !== nets.join()
  );
  const isPinned = others.length < inspection.pinned.value.length;
  const togglePin = (): void => {
    inspection.pinned.value = isPinned ? others : [...others, inspection.held.value!];
    onPin?.();
  };
  return (
    <aside class={probed.isHeld ? "probe-card held" : "probe-card"} aria-label={t.net}>
      <div>
        <p>
          {isBus ? t.bus : t.net} {probed.name && <code>{probed.name}</code>}{" "}
          <b>{valueLabel(nets, levels)}</b>
          {isBus && (
            <small>
              {(["hex", "binary"] as const).map((notation) =>
                ` = ${makeNumber(valueOf(nets, levels), 8, notation)}`
              )}
            </small>
          )}
        </p>
        {lines.slice(0, MAX_LISTED).map((line) => <p key={line}>{line}</p>)}
        {lines.length > MAX_LISTED && <p>{t.more(lines.length - MAX_LISTED)}</p>}
        {lines.length === 0 && <p>{probed.drivers.length ? t.allOpen(probed.drivers.length) : t.undriven}</p>}
        {lines.length === 0 && <p>{t.aboutZ}</p>}
        {!probed.isHeld && <small>{t.keepProbe}</small>}
      </div>
      {probed.isHeld && (
        <>
          {children}
          {onPin && (
            <IconButton
              icon={isPinned ? PinOff : Pin}
              label={isPinned ? t.unpin : t.pin}
              onClick={togglePin}
            />
          )}
          <IconButton
            icon={X}
            label={text.value.shell.close}
            onClick={() => inspection.held.value = undefined}
          />
        </>
      )}
    </aside>
  );
}
