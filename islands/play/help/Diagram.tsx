import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isPrimitive } from "../../../lib/game/primitives.ts";
import type { Stage } from "../../../lib/game/stage.ts";
import { parseDiagram } from "../../../stages/diagram.ts";
import { text } from "../../shell/settings.ts";
import "../../styles/diagram.css";
import { layOut, type Node, portAt } from "./diagram-layout.ts";

/** A circuit as blocks. Pointing at a wire lights all of its net. */
export function Diagram({ source, stage }: { source: string; stage: Stage }): JSX.Element {
  const t = text.value, lit = useSignal<string | undefined>(undefined);
  const { nodes, links, top, width, height, buses } = useMemo(() => {
    const diagram = parseDiagram(source);
    const label = (name: string): string =>
      name.replace(/^\S+/, (id) => isPrimitive(id) ? t.primitives[id].name : id);
    return {
      ...layOut(diagram, stage.outputs.map((pin) => pin.name), (block) => label(block.name)),
      buses: diagram.buses,
    };
  }, [source, t]);
  return (
    <div class="block-diagram" tabIndex={0} role="img" aria-label={source.trim()}>
      <svg
        viewBox={`0 ${top} ${width} ${height}`}
        style={{ "--natural": `${width}px` }}
      >
        {links.map(({ net, path, namedAt }, i) => (
          <g
            key={i}
            class={`link${buses.has(net) ? " bus" : ""}${lit.value === net ? " lit" : ""}`}
            onPointerEnter={() => lit.value = net}
          >
            <path d={path} />
            <path d={path} />
            {namedAt?.map(({ x, y }, end) => (
              <text key={end} class={end ? "outputs" : undefined} x={x + (end ? -7 : 7)} y={y}>{net}</text>
            ))}
          </g>
        ))}
        {nodes.map((node, i) => <Box key={i} node={node} />)}
      </svg>
    </div>
  );
}

function Box({ node }: { node: Node }): JSX.Element {
  const { kind, label, x, y, width, height } = node;
  const pins = (side: "inputs" | "outputs"): JSX.Element[] =>
    node[side].map((pin) => {
      const at = portAt(node, side, pin);
      return (
        <text key={side + pin} class={side} x={at.x + (side === "inputs" ? 6 : -6)} y={at.y}>
          {side === "inputs" && pin === "c" ? text.value.help.coil : pin}
        </text>
      );
    });
  return (
    <g class={label === "1" ? "constant" : kind}>
      <rect
        x={x}
        y={y}
        width={width}
        height={height}
        rx={kind === "block" || (kind === "input" && label !== "1") ? 5 : 14}
      />
      {kind !== "tie" && <text class="label" x={x + width / 2} y={y + 14}>{label}</text>}
      {pins("inputs")}
      {pins("outputs")}
    </g>
  );
}
