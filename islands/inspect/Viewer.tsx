import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { pinAt } from "../../lib/editor/border.ts";
import { cellUnder } from "../../lib/editor/edit.ts";
import { specificationOf } from "../../lib/editor/live.ts";
import { Expander } from "../../lib/game/circuit.ts";
import type { Part, PartLookup, Point } from "../../lib/game/model.ts";
import { type PointerTarget, Viewport } from "../board/Viewport.tsx";
import { text } from "../shell/settings.ts";
import { Inputs } from "./Inputs.tsx";
import { Inspection } from "./inspection.ts";
import { Live } from "./Live.tsx";
import { ProbeCard, ProbeLight } from "./Probe.tsx";
import { SlowMotion } from "./SlowMotion.tsx";
import { TrailBar } from "./TrailBar.tsx";

/** A part, live, to poke at and look into but not to change. */
export function Viewer({ part, parts }: { part: Part; parts: PartLookup }): JSX.Element {
  const inspection = useMemo(
    () => new Inspection(signal(specificationOf(part.design)), signal(new Expander(parts).part(part))),
    [part],
  );
  useEffect(() => inspection.dispose, [inspection]);
  const { design } = inspection.interior.value.circuit;
  return (
    <div class="viewer" key={inspection}>
      <div class="bench">
        <Viewport
          board={design}
          label={text.value.board.label(design)}
          target={looking(inspection)}
          camera={inspection.camera}
          layers={[
            <Live key="live" inspection={inspection} />,
            <ProbeLight key="probe" inspection={inspection} />,
          ]}
        />
        <div class="notes">
          <TrailBar inspection={inspection} top={part.name} />
          <SlowMotion inspection={inspection} />
          <ProbeCard inspection={inspection} />
        </div>
        <p class="tool-tip">{text.value.help.viewerTip}</p>
      </div>
      <Inputs inspection={inspection} />
    </div>
  );
}

function looking(inspection: Inspection): PointerTarget {
  const inputAt = (point: Point) => {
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
