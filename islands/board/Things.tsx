import type { JSX } from "preact";
import type { Circuit, Instance } from "../../lib/game/circuit.ts";
import { DIRECTION, isVertical, type Part } from "../../lib/game/model.ts";
import { isRelay } from "../../lib/game/primitives.ts";
import { CELL, centreOf, geometryOf } from "./geometry.ts";

/** Roughly how many ems a text takes in a monospaced font. */
export const ems = (label: string): number =>
  [...label].reduce((sum, char) => sum + (char > "\u2e7f" ? 1 : 0.62), 0);

/** The bodies of all that is placed: everything that doesn't change with the signals. */
export function Things({ circuit }: { circuit: Circuit }): JSX.Element {
  const { bodies, rings } = geometryOf(circuit);
  return (
    <g>
      <path class="relay-on" d={bodies["relay-on"]} />
      <path class="relay-off" d={bodies["relay-off"]} />

      <path class="relay-ring fine" d={rings} />
      {circuit.instances.map((instance, i) => {
        const id = instance.placement.componentId;
        if (isRelay(id)) return null;
        return id === "one" ? <One key={i} instance={instance} /> : <Chip key={i} instance={instance} />;
      })}
    </g>
  );
}

function One({ instance }: { instance: Instance }): JSX.Element {
  const { x, y } = centreOf(instance.rect);
  return (
    <g class="one">
      <circle cx={x} cy={y} r={13.5} />
      <text class="fine" x={x} y={y} font-size={17}>1</text>
    </g>
  );
}

function Chip({ instance: { rect, terminals, outline, placement } }: { instance: Instance }): JSX.Element {
  const isSplit = placement.componentId === "split";
  const inset = isSplit ? 8 : 3;
  const width = rect.width * CELL - 2 * inset, height = rect.height * CELL - 2 * inset;
  const x = rect.x * CELL + inset, y = rect.y * CELL + inset;
  const upright = width >= height * 0.75;
  const length = upright ? width : height, breadth = upright ? height : width;
  const fullName = isSplit ? "" : (outline as Part).name;
  const room = Math.max(length - 36, 18);
  // On a small chip the size at the end of a default name gives way, and then the name itself.
  const shortName = ems(fullName) * 11 > room ? fullName.replace(/ \d+×\d+$/, "") : fullName;
  const name = [...shortName].slice(0, Math.floor(room / 4)).join("");
  const size = Math.min(room / Math.max(ems(name), 1), Math.max(12, breadth / 5));
  return (
    <g class={isSplit ? "split" : "chip"}>
      <rect x={x} y={y} width={width} height={height} rx={5} />
      <text
        class="chip-name"
        font-size={size}
        transform={`translate(${x + width / 2} ${y + height / 2})${upright ? "" : " rotate(-90)"}`}
      >
        {name}
      </text>
      {terminals.map((terminal) => {
        const label = terminal.pin.name, centre = centreOf(terminal), way = DIRECTION[terminal.side];
        if (isSplit && label === "bus") return null;
        const fontSize = isSplit ? 13 : Math.min(10, 24 / ems(label));
        const reach = isSplit ? 0 : isVertical(terminal.side) ? 10.5 : 14 - ems(label) * fontSize / 2;
        return (
          <text
            key={label}
            class={`fine terminal-${terminal.pin.dir}`}
            x={centre.x + way.x * reach}
            y={centre.y + way.y * reach}
            font-size={fontSize}
          >
            {label}
          </text>
        );
      })}
    </g>
  );
}
