import { type Grid, USE } from "./grid.ts";

/** The low half of a wire's sides lead to more wire. The high half are stubs, which lead to terminals. */
export const LINKS = 15;
export const stub = (way: number): number => 16 << way;

const LINK_COUNT = Uint8Array.from(
  { length: 256 },
  (_, s) => (s & 1) + (s >> 1 & 1) + (s >> 2 & 1) + (s >> 3 & 1),
);
const leadsNowhere = (sides: number): boolean => sides <= LINKS && LINK_COUNT[sides] <= 1;

/** The wire of every net: the sides that it has in each cell. Changes can be taken back. */
export class Wires {
  /** At `net * grid.size + cell`. */
  readonly sides: Uint8Array;
  /** From `net * grid.size`, the `lengths[net]` cells where a net has sides, in no order. */
  readonly cells: Int16Array;
  readonly lengths: Int32Array;
  /** How many cells of the ring each net has. */
  readonly pins: Int32Array;
  /** How many nets each cell has. */
  readonly depths: Uint8Array;
  /** At `depth * grid.size + cell`. */
  readonly #nets: Int16Array;
  readonly #places: Int16Array;
  readonly #links: Int32Array;
  /** Net, cell and former sides of each change since `keep`. */
  readonly journal: Int32Array;
  journalLength = 0;

  constructor(readonly grid: Grid, netCount: number) {
    this.sides = new Uint8Array(netCount * grid.size);
    this.cells = new Int16Array(netCount * grid.size);
    this.#places = new Int16Array(netCount * grid.size);
    this.#nets = new Int16Array(netCount * grid.size);
    this.depths = new Uint8Array(grid.size);
    this.lengths = new Int32Array(netCount);
    this.pins = new Int32Array(netCount);
    this.#links = new Int32Array(netCount);
    this.journal = new Int32Array((netCount + grid.size) * 1024);
  }

  sidesAt(net: number, cell: number): number {
    return this.sides[net * this.grid.size + cell];
  }

  netAt(cell: number, depth: number): number {
    return this.#nets[depth * this.grid.size + cell];
  }

  cellsOf(net: number): Int16Array {
    return this.cells.subarray(net * this.grid.size, net * this.grid.size + this.lengths[net]);
  }

  /** Wire has no loops, so counting tells how many pieces a net is in. */
  pieces(net: number): number {
    return this.lengths[net] - (this.#links[net] >> 1);
  }

  add(net: number, cell: number, sides: number): void {
    this.#set(net, cell, this.sidesAt(net, cell) | sides);
  }

  /** Takes sides from a cell, and with them all the wire that then leads nowhere. */
  remove(net: number, cell: number, sides: number): void {
    const before = this.sidesAt(net, cell), after = leadsNowhere(before & ~sides) ? 0 : before & ~sides;
    this.#set(net, cell, after);
    for (let way = 0, cut = before & ~after & LINKS; cut; way++, cut >>= 1) {
      if (cut & 1) this.#unlink(net, cell + this.grid.step[way], way ^ 2);
    }
  }

  #unlink(net: number, cell: number, way: number): void {
    for (;;) {
      const left = this.sidesAt(net, cell) & ~(1 << way);
      if (!left || !leadsNowhere(left)) return this.#set(net, cell, left);
      this.#set(net, cell, 0);
      way = 31 - Math.clz32(left);
      cell += this.grid.step[way];
      way ^= 2;
    }
  }

  clear(net: number): void {
    while (this.lengths[net]) this.#set(net, this.cells[net * this.grid.size + this.lengths[net] - 1], 0);
  }

  keep(): void {
    this.journalLength = 0;
  }

  takeBack(): void {
    const { journal } = this;
    for (let i = this.journalLength - 3; i >= 0; i -= 3) {
      this.#write(journal[i], journal[i + 1], journal[i + 2]);
    }
    this.journalLength = 0;
  }

  #set(net: number, cell: number, sides: number): void {
    const before = this.sidesAt(net, cell), { journal, journalLength } = this;
    if (before === sides) return;
    journal[journalLength] = net, journal[journalLength + 1] = cell, journal[journalLength + 2] = before;
    this.journalLength += 3;
    this.#write(net, cell, sides);
  }

  #write(net: number, cell: number, sides: number): void {
    const { grid, cells } = this, { size } = grid, base = net * size, before = this.sides[base + cell];
    this.sides[base + cell] = sides;
    this.#links[net] += LINK_COUNT[sides] - LINK_COUNT[before];
    const given = USE[before] & ~USE[sides], taken = USE[sides] & ~USE[before];
    if (given) grid.give(cell, given);
    if (taken) grid.take(cell, taken);
    const places = this.#places, nets = this.#nets;
    if (!before) {
      cells[base + (places[base + cell] = this.lengths[net]++)] = cell;
      nets[this.depths[cell]++ * size + cell] = net;
      this.pins[net] += grid.isRing[cell];
    } else if (!sides) {
      const last = cells[base + --this.lengths[net]];
      cells[base + (places[base + last] = places[base + cell])] = last;
      let at = cell;
      while (nets[at] !== net) at += size;
      nets[at] = nets[--this.depths[cell] * size + cell];
      this.pins[net] -= grid.isRing[cell];
    }
  }
}
