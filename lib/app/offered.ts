// A tool is shown once it is first useful. Until then its key works all the same, and it is among the other actions.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import { type Design, pinWidth } from "../game/model.ts";
import type { Session } from "./session/session.ts";

/** The tools and primitives that have to wait their turn. */
const LATECOMERS = ["bus", "split", "connect", "lines"] as const;

type Latecomer = typeof LATECOMERS[number];
export type Offered = ReadonlySet<string>;

export const isOffered = (offered: Offered, name: string): boolean =>
  offered.has(name) || !LATECOMERS.includes(name as Latecomer);

/** Only where there is a bus is the same thing done eight times. */
export const hasLanes = ({ pins, placements }: Design): boolean =>
  pins.some((pin) => pinWidth(pin) === 8) || placements.some(({ componentId }) => componentId === "split");

function usefulNow({ app, stage, tested, state, circuit, check }: Session): Record<Latecomer, boolean> {
  const { tool, design } = state.value;
  const isBeginning = stage === app.stages.ours[0] && !app.progress.best.value.has(stage.id);
  const wantsBuses = !tested || tool.kind === "bus" || hasLanes(design) ||
    circuit.value.wiring.conductorWidths.includes(8);
  return {
    bus: wantsBuses,
    split: wantsBuses,
    connect: !isBeginning || tool.kind === "connect",
    lines: !isBeginning || tool.kind === "lines" || check.report.value?.verdict === "pass",
  };
}

/** The latecomers that a session shows. None goes away again, so that buttons stay where the player found them. */
export function offeredIn(session: Session): ReadonlySignal<Offered> {
  let offered: Offered = new Set();
  return computed(() => {
    const useful = usefulNow(session),
      fresh = LATECOMERS.filter((name) => useful[name] && !offered.has(name));
    if (fresh.length) offered = new Set([...offered, ...fresh]);
    return offered;
  });
}
