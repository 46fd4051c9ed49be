import { renderToString } from "preact-render-to-string";
import { LiveBoard, specificationOf } from "../../lib/inspect/live.ts";
import type { Circuit } from "../../lib/game/circuit.ts";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import { area } from "../../lib/game/model.ts";
import { BoardArt } from "./BoardArt.tsx";
import { CELL, ems } from "./geometry.ts";
import { Insides } from "./Insides.tsx";
import { tokensOf } from "./tokens.ts";

const [SHEET] = Object.values(
  import.meta.glob(["../styles/board.css"], { query: "?raw", import: "default", eager: true }),
);

/** The board's style with the light theme's colours written in, since few programs but browsers read variables. */
function plainStyle(): string {
  const tokens = tokensOf("light");
  return `${SHEET} .ground { fill: var(--page); }`
    .replace(/var\(--([\w-]+)\)/g, (_, name) => tokens.get(name)!)
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ");
}

/** Characters that XML can't hold, even escaped, and those that would garble a terminal. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu;
const MAX_PIXELS = 4096;

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

/** A board at power-on with its parts open, and with its name and area, as an SVG file. */
export function pictureOf(circuit: Circuit, name: string): Picture {
  const { design } = circuit, { levels } = new LiveBoard(specificationOf(design), circuit).read();
  const [across, down] = [design.width, design.height].map((cells) =>
    Math.min(Math.max(cells, 1), MAX_SIDE.any) * CELL
  );
  const figures = `${design.width}×${design.height} = ${area(design)}`;
  const margin = 1.5 * CELL, width = Math.max(across + 2 * margin, 9 * CELL);
  const fontSize = width / 22, height = down + 2 * margin + 3.2 * fontSize;
  const scale = Math.min(2, MAX_PIXELS / Math.max(width, height));
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const svg = renderToString(
    <svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox={`0 0 ${width} ${height}`} {...size}>
      <title>{name}</title>
      <style>{plainStyle()}</style>
      <rect class="ground" width={width} height={height} />
      <g transform={`translate(${(width - across) / 2} ${margin})`}>
        <BoardArt circuit={circuit} levels={levels} />
        <Insides circuit={circuit} levels={levels} />
      </g>
      <text
        x={width / 2}
        y={height - 2.6 * fontSize}
        font-size={Math.min(fontSize, width * 0.92 / ems(name))}
        font-weight="700"
      >
        {name}
      </text>
      <text x={width / 2} y={height - 1.3 * fontSize} font-size={fontSize * 0.7}>
        {figures} · Relay to CPU
      </text>
    </svg>,
  );
  // The renderer writes HTML, which allows an attribute with no value and a bare "]]>". XML doesn't.
  const xml = svg.replace(/<path class="[\w -]*" d><\/path>/g, "").replaceAll("]]>", "]]&gt;");
  return { svg: xml.replace(UNWRITABLE, "\uFFFD"), ...size };
}
