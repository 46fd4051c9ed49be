// Finds the row that a part stands in. Nothing is stored about rows: they are read off the board, so one that was
// placed by hand, pasted or loaded is as good as one that Repeat made.
import { cellKey, type Placement, type Point } from "../../game/model.ts";
import { isPrimitive } from "../../game/primitives.ts";
import { rectOf } from "../edit.ts";
import type { Connections } from "./connections.ts";

export const LANES = 8;
/** Fewer like parts than this are as often a coincidence as a row. */
const SHORTEST_ROW = 4;

/** Like parts, by their numbers among the placements, in order from the north or west. */
export type Row = number[];

export const isLike = (a: Placement, b: Placement): boolean =>
  a.componentId === b.componentId && a.rotation === b.rotation && a.mirror === b.mirror;

/** Of the rows that a part could be taken to stand in, one of eight if there is any, or else the longest. */
export function rowThrough({ placements, context }: Connections, owner: number): Row | undefined {
  const part = placements[owner];
  if (!part) return undefined;
  // Relays fall into line by chance on any crowded board, so only eight that face one way are a row.
  const isStrict = isPrimitive(part.componentId);
  const like = [...placements.keys()].filter((i) =>
    isStrict ? isLike(placements[i], part) : placements[i].componentId === part.componentId
  );
  const at = (i: number): Placement => placements[i];
  const { width, height } = rectOf(part, context);
  const inLine = (along: "x" | "y", across: "x" | "y", breadth: number): Row =>
    like.filter((i) => Math.abs(at(i)[across] - part[across]) < breadth)
      .sort((a, b) => at(a)[along] - at(b)[along]);
  const lines = [inLine("y", "x", width), inLine("x", "y", height)];
  const rows = [
    ...lines.map((line) => rowWithin(line, owner, placements)),
    ...evenRows(placements, like, part),
  ];
  const isFull = ({ length }: Row): boolean => length === LANES;
  if (isStrict) return rows.find(isFull);
  // Eight like parts and no more are one to a lane, however they are strewn.
  const row = [...rows, like].find(isFull) ?? rows.reduce((a, b) => b.length > a.length ? b : a);
  return row.length >= SHORTEST_ROW ? row : undefined;
}

/**
 * A line of sixteen or more is several rows. They stand end to end if the part's eight were placed at even steps, and
 * otherwise take turns, as when a slice has two like parts.
 */
function rowWithin(line: Row, owner: number, placements: readonly Placement[]): Row {
  if (line.length % LANES !== 0) return line;
  const place = line.indexOf(owner), start = place - place % LANES, block = line.slice(start, start + LANES);
  const steps = block.slice(1).map((next, i) => {
    const from = placements[block[i]], to = placements[next];
    return [next - block[i], to.x - from.x, to.y - from.y].join();
  });
  const rowCount = line.length / LANES;
  return new Set(steps).size === 1 ? block : line.filter((_, i) => i % rowCount === place % rowCount);
}

/** The evenly spaced rows through a part, the closest set first. They may run at a slant. */
function evenRows(placements: readonly Placement[], like: number[], part: Placement): Row[] {
  const byCell = new Map(like.map((i) => [cellKey(placements[i]), i]));
  const length = ({ x, y }: Point): number => Math.abs(x) + Math.abs(y);
  const steps = like.map((i) => ({ x: placements[i].x - part.x, y: placements[i].y - part.y }))
    .filter((step) => length(step) > 0)
    .map(({ x, y }) => (Math.abs(y) >= Math.abs(x) ? y : x) > 0 ? { x, y } : { x: -x, y: -y })
    .sort((a, b) => length(a) - length(b));
  return steps.map((step) => {
    const copy = (n: number): number | undefined =>
      byCell.get(cellKey({ x: part.x + n * step.x, y: part.y + n * step.y }));
    let n = 0;
    while (copy(n - 1) !== undefined) n--;
    const row: Row = [];
    while (copy(n) !== undefined) row.push(copy(n++)!);
    return row;
  });
}
