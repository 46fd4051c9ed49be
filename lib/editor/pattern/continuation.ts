// The one idea behind Repeat and Lanes: a connection is an example, and is made again all along the row.
//
// Each end of it belongs to a series: the lanes of a split, the same terminal of each part in a row, or else just
// itself. Stepping along both series at once gives the other connections. So lane 0 to the first part gives the other
// lanes, a carry out to the next carry in gives the chain, and a pin to one part gives that pin to them all.
import type { Connections, Join, Port } from "./connections.ts";
import { type Row, rowThrough } from "./rows.ts";

/** How far along its series each end of a connection moves from one to the next. */
type Strides = [number, number];

/** One example is enough for these. */
const PLAIN: Strides[] = [[1, 1], [1, -1]];
/** These are believed only when the board has two examples. */
const UNUSUAL: Strides[] = [[0, 1], [1, 0], [1, 2], [2, 1], [1, -2], [2, -1]];

export interface Continuation {
  /** How many of its connections the board has already. */
  examples: number;
  /** Those that are still to be made. */
  joins: Join[];
}

export type RowFinder = (owner: number) => Row | undefined;

/** Remembers its answers, as one part is asked about for each of its terminals. */
export function rowFinder(board: Connections): RowFinder {
  const known = new Map<number, Row | undefined>();
  return (owner) => {
    if (!known.has(owner)) known.set(owner, rowThrough(board, owner));
    return known.get(owner);
  };
}

function seriesOf(board: Connections, port: Port, rowOf: RowFinder): Port[] {
  if (board.isLane(port)) return board.lanesOf(port.owner);
  return rowOf(port.owner)?.map((owner) => board.port(owner, port.name)) ?? [port];
}

/** The reading with the most examples, and of those the one that goes furthest. */
export function likeliest(readings: Continuation[]): Continuation {
  return readings.reduce(
    (best, next) =>
      (next.examples - best.examples || next.joins.length - best.joins.length) > 0 ? next : best,
    { examples: 0, joins: [] },
  );
}

/** How a connection that the board has would go on. */
export function continuationOf(board: Connections, example: Join, rowOf: RowFinder): Continuation {
  const series = example.map((port) => seriesOf(board, port, rowOf));
  const tiesSources = board.sourcesOf(example[0]) > 1;
  const read = (strides: Strides): Continuation => {
    const all = joinsAlong(example, series, strides);
    const open = all.filter(([a, b]) => a.conductor !== b.conductor);
    return {
      examples: all.length - open.length,
      joins: open.filter((join) => suits(board, join, tiesSources)),
    };
  };
  const [first, second] = series;
  if (first.length === 1) return second.length === 1 ? likeliest([]) : read([0, 1]);
  if (second.length === 1) return read([1, 0]);
  // Within one row, any other stride would fold the row back on itself.
  if (first[0].owner === second[0].owner) return read([1, 1]);
  // A signal that a whole row shares is eight examples of nothing, and must not hide a reading that goes on.
  const unusual = UNUSUAL.map(read).filter(({ examples, joins }) => examples >= 2 && joins.length > 0);
  return likeliest([...PLAIN.map(read), ...unusual]);
}

function joinsAlong(example: Join, series: Port[][], strides: Strides): Join[] {
  const starts = example.map((port, i) => series[i].indexOf(port));
  const reach = Math.max(...series.map(({ length }) => length)), joins: Join[] = [];
  for (let step = -reach; step <= reach; step++) {
    const [a, b] = series.map((ports, i) => ports[starts[i] + step * strides[i]]);
    if (a && b) joins.push([a, b]);
  }
  return joins;
}

/** A terminal that has been given another job keeps it: a join ties no two lanes of a split, nor sources unasked. */
export function suits(board: Connections, [a, b]: Join, mayTieSources: boolean): boolean {
  if (!mayTieSources && board.sourcesOf(a) > 0 && board.sourcesOf(b) > 0) return false;
  const splitsOn = ({ conductor }: Port): number[] =>
    board.on(conductor).filter((port) => board.isLane(port)).map(({ owner }) => owner);
  return !splitsOn(a).some((split) => splitsOn(b).includes(split));
}
