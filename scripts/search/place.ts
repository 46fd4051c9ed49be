// Lays a given circuit on a given shape by trying every tile in every cell, a column at a time. What is left to
// do depends only on the frontier and on what has been placed, so each dead end is explored once.
import { cellKey, type Design, SIDES, type Size } from "../../lib/game/model.ts";
import type { Specification } from "../../lib/game/stage.ts";
import { ONE, pinNames, type Relay } from "./circuits.ts";
import { NO_NET, type Tile, tilesOf } from "./tiles.ts";

const [NORTH, EAST, SOUTH, WEST] = SIDES.keys();
/** The piece that everything joined to a constant belongs to. */
const POWERED = -1;

/** The edges between filled and unfilled cells: one east of each row, and last the one south of the newest cell. */
interface Frontier {
  nets: number[];
  /** Equal where two edges are joined already. */
  pieces: number[];
  /** The relays placed, a bit each, and the pins placed, a bit for each one's net. */
  relays: number;
  pins: number;
}

/** The work grows steeply with the height, and only in proportion to the width. */
export function place(spec: Specification, relays: Relay[], { width, height }: Size): Design | undefined {
  const names = pinNames(spec), allPins = 2 ** (names.length + 1) - 2, allRelays = 2 ** relays.length - 1;
  const netCount = Math.max(...relays.flatMap((relay) => [relay.coil, relay.in, relay.out])) + 1;
  const relaysOn = Array.from(
    { length: netCount },
    (_, net) => relays.reduce((bits, r, i) => bits | +[r.coil, r.in, r.out].includes(net) << i, 0),
  );
  const radix = (netCount + 1) * (height + 2);
  if (!Number.isSafeInteger((allPins + 2) * (allRelays + 1) * radix ** (height + 1))) {
    throw new RangeError(`A height of ${height} is too much for this circuit. Give the shorter side second.`);
  }
  const keyOf = ({ nets, pieces, relays, pins }: Frontier): number =>
    nets.reduce(
      (key, net, i) =>
        key * radix + (net + 1) * (height + 2) + (pieces[i] === POWERED ? 0 : pieces.indexOf(pieces[i]) + 1),
      pins * (allRelays + 1) + relays,
    );
  const isComplete = (net: number, { relays, pins }: Frontier): boolean =>
    (relaysOn[net] & ~relays) === 0 && (allPins & ~pins & 1 << net) === 0;

  const tiles = tilesOf(relays, netCount);
  const pairOf = (north: number, west: number): number => (north + 1) * (netCount + 1) + west + 1;
  const cells = Array.from({ length: width * height }, (_, i) => {
    const x = Math.floor(i / height), y = i % height;
    const isBorder = [y === 0, x === width - 1, y === height - 1, x === 0];
    const choices = tiles.flatMap((tile) => {
      const leaving = tile.nets.filter((net, side) => isBorder[side] && net !== NO_NET);
      const pins = leaving.reduce((bits, net) => bits | 1 << net, 0);
      const inner = tile.nets.map((net, side) => isBorder[side] ? NO_NET : net);
      return pins & ~allPins || new Set(leaving).size < leaving.length ? [] : { tile, pins, inner };
    });
    const byPair = Map.groupBy(choices, ({ inner }) => pairOf(inner[NORTH], inner[WEST]));
    return { x, y, isBorder, byPair, deadEnds: new Set<number>() };
  });

  /** The frontier with one more tile, unless that cuts off a piece of a net. */
  const advance = (
    from: Frontier,
    i: number,
    tile: Tile,
    inner: number[],
    pins: number,
  ): Frontier | undefined => {
    const { y } = cells[i], nets = from.nets.slice(), pieces = from.pieces.slice();
    const to = { nets, pieces, relays: from.relays | tile.relay, pins: from.pins | pins };
    nets[y] = inner[EAST];
    nets[height] = inner[SOUTH];
    pieces[y] = pieces[height] = 0;
    const touched = tile.groups.map((sides, group) => {
      const north = sides.includes(NORTH) && from.pieces[height],
        west = sides.includes(WEST) && from.pieces[y];
      const piece = tile.placement?.componentId === "one" ? POWERED : north || west || i * 4 + group + 1;
      pieces.forEach((other, edge) => {
        if (other && (other === north || other === west)) pieces[edge] = piece;
      });
      if (sides.includes(EAST) && inner[EAST] !== NO_NET) pieces[y] = piece;
      if (sides.includes(SOUTH) && inner[SOUTH] !== NO_NET) pieces[height] = piece;
      return { net: tile.nets[sides[0]], piece };
    });
    const isSound = touched.every(({ net, piece }) => {
      if (net === ONE) return piece === POWERED || pieces.includes(piece);
      if (isComplete(net, from) && !from.nets.includes(net)) return false;
      return pieces.includes(piece) || isComplete(net, to) && !nets.includes(net) &&
          touched.every((other) => other.net !== net || other.piece === piece);
    });
    return isSound ? to : undefined;
  };

  const design: Design = { width, height, cells: {}, placements: [], pins: [] };
  const write = (i: number, { nets, cell, placement }: Tile): void => {
    const { x, y, isBorder } = cells[i];
    if (cell) design.cells[cellKey({ x, y })] = cell;
    if (placement) design.placements.push({ ...placement, x, y });
    nets.forEach((net, side) => {
      if (net === NO_NET || !isBorder[side]) return;
      const dir = net <= spec.inputs.bits ? "in" : "out";
      design.pins.push({ name: names[net - 1], dir, side: SIDES[side], index: side % 2 ? y : x });
    });
  };

  const fill = (i: number, from: Frontier): boolean => {
    if (i === cells.length) return from.relays === allRelays && from.pins === allPins;
    const { y, byPair, deadEnds } = cells[i], key = keyOf(from);
    if (deadEnds.has(key)) return false;
    for (const { tile, inner, pins } of byPair.get(pairOf(from.nets[height], from.nets[y])) ?? []) {
      if (tile.relay & from.relays || pins & from.pins) continue;
      const to = advance(from, i, tile, inner, pins);
      if (!to || !fill(i + 1, to)) continue;
      write(i, tile);
      return true;
    }
    deadEnds.add(key);
    return false;
  };
  const edges = (value: number): number[] => new Array(height + 1).fill(value);
  return fill(0, { nets: edges(NO_NET), pieces: edges(0), relays: 0, pins: 0 }) ? design : undefined;
}
