// Lists the relays of a board and of every part inside it, from the top down, so that no level between holds a copy.
// A circuit's nets are its board's own, and then for each part in turn those that are not joined to the board.

/** One entry per relay in each array. `coil`, `in` and `out` are nets. */
export interface Relays {
  coil: Int32Array;
  in: Int32Array;
  out: Int32Array;
  defaultOn: Uint8Array;
}

export interface Flat {
  relays: Relays;
  ones: Int32Array;
}

/** What is on one board itself, with its own nets. */
export interface Contents extends Flat {
  netCount: number;
  /** Where each of its relays comes among all those of the circuit. */
  positions: Int32Array;
  inners: Inner[];
}

/** A part on a board. */
export interface Inner {
  of: Flat & { netCount: number; relayCount: number; contents: Contents };
  /** The board's net for each net of the part that has a pin. */
  joined: Map<number, number>;
  firstNet: number;
  firstRelay: number;
}

/** A part with no more nets and relays than this keeps its own list, as it may be placed thousands of times. */
const SMALL = 4096;

/** What the first `count` nets of a part are in the circuit round it. */
export function netsOfInner({ joined, firstNet }: Inner, count: number): Int32Array {
  let next = firstNet;
  return new Int32Array(count).map((_, net) => joined.get(net) ?? next++);
}

export function flatten(top: Contents, relayCount: number): Flat {
  if (top.inners.length === 0) return top;
  const column = (): Int32Array => new Int32Array(relayCount);
  const all: Relays = { coil: column(), in: column(), out: column(), defaultOn: new Uint8Array(relayCount) };
  const ones: number[] = [];

  const copy = (from: Flat, nets: Int32Array, firstRelay: number, positions?: Int32Array): void => {
    const { coil, in: input, out, defaultOn } = from.relays;
    for (let relay = 0; relay < out.length; relay++) {
      const at = firstRelay + (positions ? positions[relay] : relay);
      all.coil[at] = nets[coil[relay]];
      all.in[at] = nets[input[relay]];
      all.out[at] = nets[out[relay]];
      all.defaultOn[at] = defaultOn[relay];
    }
    for (const net of from.ones) ones.push(nets[net]);
  };

  // `nets` has the top's number for each of the board's own nets. Those inside its parts just move by `shift`.
  const visit = (board: Contents, nets: Int32Array, shift: number, firstRelay: number): void => {
    copy(board, nets, firstRelay, board.positions);
    const atTop = (net: number): number => net < nets.length ? nets[net] : net + shift;
    for (const inner of board.inners) {
      const { of: part, firstNet, joined } = inner, first = firstRelay + inner.firstRelay;
      if (part.netCount + part.relayCount <= SMALL) {
        copy(part, netsOfInner(inner, part.netCount).map(atTop), first);
      } else {
        const own = netsOfInner(inner, part.contents.netCount).map(atTop);
        visit(part.contents, own, shift + firstNet - joined.size, first);
      }
    }
  };

  visit(top, new Int32Array(top.netCount).map((_, net) => net), 0, 0);
  return { relays: all, ones: new Int32Array(ones) };
}
