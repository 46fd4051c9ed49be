import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { pinAt } from "../../lib/editor/border.ts";
import { cellUnder } from "../../lib/game/points.ts";
import { DIALOGS_TEXT } from "../../lib/i18n/generated/dialogs.ts";
import { specificationOf } from "../../lib/inspect/live.ts";
import { Expander } from "../../lib/game/circuit.ts";
import type { BorderPin, Part, PartLookup, Point } from "../../lib/game/model.ts";
import { type PointerTarget, Viewport } from "../board/Viewport.tsx";
import { tableOf, text } from "../kit/text.ts";
import { hearRelays } from "../sound/hear.ts";
import { Inputs } from "./Inputs.tsx";
import { Inspection } from "../../lib/app/inspection.ts";
import { Live } from "./Live.tsx";
import { ProbeCard, ProbeLight } from "./Probe.tsx";
import { SlowMotion } from "./SlowMotion.tsx";
import { TrailBar } from "./TrailBar.tsx";

/** A part, powered on and audible for as long as the view lasts. */
export function useInspection(part: Part, parts: PartLookup): Inspection {
  const inspection = useMemo(
    () => new Inspection(signal(specificationOf(part.design)), signal(new Expander(parts).part(part))),
    [part],
  );
  useEffect(() => inspection.dispose, [inspection]);
  useEffect(() => hearRelays(inspection), [inspection]);
  return inspection;
}

/** A part, live, to poke at and look into but not to change. */
export function Viewer({ part, parts }: { part: Part; parts: PartLookup }): JSX.Element {
  const inspection = useInspection(part, parts);
  return (
    <div class="viewer" key={inspection}>
      <LiveView inspection={inspection} name={part.name} tip={tableOf(DIALOGS_TEXT).help.viewerTip} />
      <Inputs inspection={inspection} />
    </div>
  );
}

interface LiveViewProps {
  inspection: Inspection;
  name: string;
  tip?: string;
  /** Drawn over the board, in its units. */
  overlay?: ComponentChildren;
}

export function LiveView({ inspection, name, tip, overlay }: LiveViewProps): JSX.Element {
  const { design } = inspection.interior.value.circuit;
  const layers = [
    <Live key="live" inspection={inspection} />,
    <ProbeLight key="probe" inspection={inspection} />,
    ...overlay ? [overlay] : [],
  ];
  return (
    <div class="bench">
      <Viewport
        board={design}
        label={text.value.board.label(design)}
        target={looking(inspection)}
        camera={inspection.camera}
        layers={layers}
      />
      <div class="notes">
        <TrailBar inspection={inspection} top={name} />
        <SlowMotion inspection={inspection} />
        <ProbeCard inspection={inspection} />
      </div>
      {tip && <p class="tool-tip">{tip}</p>}
    </div>
  );
}

function looking(inspection: Inspection): PointerTarget {
  const inputAt = (point: Point): BorderPin | undefined => {
    const pin = !inspection.isInside && pinAt(inspection.circuit.value.design, cellUnder(point));
    return pin && pin.dir === "in" ? pin : undefined;
  };
  return {
    press: () => false,
    move: (point) => inspection.pointAt(point),
    release() {},
    cancelGesture() {},
    click(point) {
      const pin = inputAt(point);
      if (pin) inspection.pressPin(pin);
      inspection.holdProbe(point);
    },
    doubleClick: (point) => inspection.lookInto(point),
    cursor: (point) => inputAt(point) ? "pointer" : "grab",
  };
}
