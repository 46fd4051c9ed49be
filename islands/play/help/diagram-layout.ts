import { Graph, layout } from "@dagrejs/dagre";
import type { Point, Rect, Size } from "../../../lib/game/model.ts";
import type { Block, BlockDiagram } from "../../../lib/schematic/blocks.ts";
import { ems } from "../../board/geometry.ts";

const PORT_PITCH = 20, TITLE = 24, LANE = 10, NAME_ROOM = 30;
/** With more blocks than this, drawing every wire hides the buses, so single wires are shown by name. */
const MAX_FULLY_DRAWN = 10;

export interface Node extends Rect {
  kind: "block" | "input" | "output" | "tie";
  label: string;
  /** The names of its pins, top to bottom. */
  inputs: string[];
  outputs: string[];
}

export interface Link {
  net: string;
  path: string;
  /** For a wire that is not drawn: its two ends. */
  namedAt?: [from: Point, to: Point];
}

interface End {
  node: Node;
  pin: string;
}

export function portAt(node: Node, side: "inputs" | "outputs", pin: string): Point {
  const y = node.kind === "block" ? TITLE + PORT_PITCH * (node[side].indexOf(pin) + 0.5) : node.height / 2;
  return { x: node.x + (side === "outputs" ? node.width : 0), y: node.y + y };
}

const middleOf = ({ x, width }: Rect): number => x + width / 2;

function sizeOf({ kind, label, inputs, outputs }: Omit<Node, keyof Rect>): Size {
  if (kind === "tie") return { width: 8, height: 8 };
  if (kind !== "block") return { width: Math.max(28, ems(label) * 14 + 16), height: 28 };
  const widest = (names: string[]): number => Math.max(0, ...names.map(ems)) * 12;
  return {
    width: Math.max(ems(label) * 12, widest(inputs) + widest(outputs) + 12) + 16,
    height: TITLE + PORT_PITCH * Math.max(inputs.length, outputs.length) + 4,
  };
}

/** Captions speak of top and bottom, so blocks that are written earlier should mostly lie higher. */
function isUpsideDown(middles: Point[]): boolean {
  const pairs = middles.flatMap((a, i) => middles.slice(i + 1).map((b) => [a, b]));
  // Blocks in one column show it best. A loop can leave each in a column of its own.
  const stacked = pairs.filter(([a, b]) => a.x === b.x);
  const drops = (stacked.length ? stacked : pairs).map(([a, b]) => b.y - a.y);
  return drops.filter((drop) => drop < 0).length > drops.filter((drop) => drop > 0).length;
}

/** Lays blocks out from west to east. What runs back west goes round underneath. */
export function layOut(
  { blocks, buses }: BlockDiagram,
  outputPins: string[],
  labelOf: (block: Block) => string,
): { nodes: Node[]; links: Link[]; top: number; width: number; height: number } {
  const nodes: Node[] = [], isCrowded = blocks.length > MAX_FULLY_DRAWN && buses.size > 4;
  const add = (kind: Node["kind"], label: string, inputs: string[] = [], outputs: string[] = []): Node => {
    const size = sizeOf({ kind, label, inputs, outputs });
    nodes.push({ kind, label, inputs, outputs, x: 0, y: 0, ...size });
    return nodes[nodes.length - 1];
  };

  const drivers = new Map<string, End[]>(), readers = new Map<string, End[]>();
  const note = (ends: Map<string, End[]>, net: string, end: End): void => {
    ends.set(net, [...ends.get(net) ?? [], end]);
  };
  for (const block of blocks) {
    const node = add(
      "block",
      labelOf(block),
      block.inputs.map(({ pin }) => pin),
      block.outputs.map(({ pin }) => pin),
    );
    for (const { pin, net } of block.inputs) note(readers, net, { node, pin });
    for (const { pin, net } of block.outputs) note(drivers, net, { node, pin });
  }
  for (const net of drivers.keys()) {
    if (outputPins.includes(net) || !readers.has(net)) {
      note(readers, net, { node: add("output", net), pin: "" });
    }
  }

  const edges: { from: End; to: End; net: string }[] = [];
  for (const [net, ends] of readers) {
    const sources = drivers.get(net) ?? [];
    const make = (): End => ({ node: add(sources.length ? "tie" : "input", net), pin: "" });
    // Each use of the constant gets one of its own, as on a board.
    const shared = sources.length === 1 ? sources[0] : net === "1" ? undefined : make();
    if (sources.length > 1) edges.push(...sources.map((from) => ({ from, to: shared!, net })));
    for (const to of ends) edges.push({ from: shared ?? make(), to, net });
  }

  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: "LR",
    nodesep: 22,
    edgesep: isCrowded ? 3 : 10,
    ranksep: isCrowded ? 40 + 2 * NAME_ROOM : 72,
    marginx: isCrowded ? 8 : 32,
    marginy: 8,
  });
  const id = (node: Node): string => String(nodes.indexOf(node));
  for (const node of nodes) graph.setNode(id(node), { width: node.width, height: node.height });
  edges.forEach(({ from, to, net }, i) =>
    graph.setEdge(id(from.node), id(to.node), { weight: buses.has(net) ? 4 : 1 }, String(i))
  );
  layout(graph);
  const { width = 0, height: blocksHeight = 0 } = graph.graph();
  const isFlipped = isUpsideDown(nodes.slice(0, blocks.length).map((node) => graph.node(id(node))));
  const upright = ({ x, y }: Point): Point => ({ x, y: isFlipped ? blocksHeight - y : y });
  for (const node of nodes) {
    const { x, y } = upright(graph.node(id(node)));
    Object.assign(node, { x: x - node.width / 2, y: y - node.height / 2 });
  }

  // Wires bend only between the columns of blocks, and so pass behind none.
  const columnAt = (middle: number): { west: number; east: number } => {
    const widths = nodes.filter((node) => Math.abs(middleOf(node) - middle) < 1).map((node) => node.width);
    const half = Math.max(0, ...widths) / 2 + (isCrowded ? NAME_ROOM : 0);
    return { west: middle - half, east: middle + half };
  };
  // Every other one of dagre's points is in a column that the wire passes.
  const routes = edges.map(({ from, to }, i): Point[] =>
    graph.edge(id(from.node), id(to.node), String(i)).points.slice(1, -1).filter((_: Point, k: number) =>
      k % 2
    ).map(upright)
  );
  // Pins go in the order of where their wires come from, so that those don't cross.
  for (const node of nodes) {
    const height = (pin: string): number => {
      const i = edges.findIndex(({ to }) => to.node === node && to.pin === pin), { from } = edges[i];
      return from.node.x >= node.x
        ? Infinity
        : (routes[i].at(-1) ?? portAt(from.node, "outputs", from.pin)).y;
    };
    node.inputs = node.inputs.toSorted((a, b) => height(a) - height(b) || 0);
  }

  // Dagre's bounds leave out the links that pass above or below every block.
  const ys = routes.flat().map(({ y }) => y);
  const top = Math.min(0, ...ys.map((y) => y - LANE)), height = Math.max(blocksHeight, ...ys);
  let lanes = 0;
  const links = edges.map(({ from, to, net }, i): Link => {
    const start = portAt(from.node, "outputs", from.pin), end = portAt(to.node, "inputs", to.pin);
    if (isCrowded && !buses.has(net)) {
      return { net, path: `M${start.x} ${start.y}h5M${end.x} ${end.y}h-5`, namedAt: [start, end] };
    }
    const { east } = columnAt(middleOf(from.node)), { west } = columnAt(middleOf(to.node));
    if (start.x > end.x) {
      const lane = ++lanes, reach = 6 + lane % 4 * 7;
      return {
        net,
        path: `M${start.x} ${start.y}H${east + reach}V${height + lane * LANE}H${
          west - reach
        }V${end.y}H${end.x}`,
      };
    }
    const straights = [
      { west: start.x, east, y: start.y },
      ...routes[i].map(({ x, y }) => ({ ...columnAt(x), y })),
      { west, east: end.x, y: end.y },
    ];
    const bends = straights.slice(1).map((next, k) => {
      const middle = (straights[k].east + next.west) / 2;
      return `C${middle} ${straights[k].y} ${middle} ${next.y} ${next.west} ${next.y}H${next.east}`;
    });
    return { net, path: `M${start.x} ${start.y}H${east}${bends.join("")}` };
  });
  return { nodes, links, top, width, height: height - top + (lanes + 1) * LANE };
}
