// The cells of a board, with a ring round it for pins. Directions are 0 to 3: north, east, south, west.

/** How a cell is used: across, down, or both. A straight wire takes one, so two can cross. */
export const ACROSS = 1, DOWN = 2, WHOLE = 3;
/** By a wire's sides, one bit per direction. */
export const USE = Uint8Array.from(
  { length: 16 },
  (_, sides) => (sides & 10 ? ACROSS : 0) | (sides & 5 ? DOWN : 0),
);

/** What a wire pays for a cell, by its use. */
export const RENT = [0, 2, 2, 3];

/** Counts who wants each cell, and what that costs. A layout is legal when nothing is wanted twice. */
export class Grid {
  readonly stride: number;
  readonly size: number;
  readonly step: Int32Array;
  readonly x: Int16Array;
  readonly y: Int16Array;
  readonly isRing: Uint8Array;
  readonly across: Int16Array;
  readonly down: Int16Array;
  /** What each clash in a cell costs. It rises where clashes last, which pushes them out. */
  readonly fine: Int32Array;
  clashes = 0;
  cost = 0;

  constructor(readonly width: number, readonly height: number, baseFine: number) {
    const stride = this.stride = width + 2, size = this.size = stride * (height + 2);
    this.step = Int32Array.of(-stride, 1, stride, -1);
    this.x = new Int16Array(size).map((_, cell) => cell % stride - 1);
    this.y = new Int16Array(size).map((_, cell) => Math.floor(cell / stride) - 1);
    this.isRing = new Uint8Array(size).map((_, cell) => +!this.isOnBoard(this.x[cell], this.y[cell]));
    this.across = new Int16Array(size);
    this.down = new Int16Array(size);
    this.fine = new Int32Array(size).fill(baseFine);
  }

  isOnBoard(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  clashesIn(cell: number): number {
    return Math.max(0, this.across[cell] - 1) + Math.max(0, this.down[cell] - 1);
  }

  /** The fine that one more use of a cell would bring. */
  fineFor(cell: number, use: number): number {
    return ((use & ACROSS && this.across[cell] ? 1 : 0) + (use & DOWN && this.down[cell] ? 1 : 0)) *
      this.fine[cell];
  }

  take(cell: number, use: number): void {
    const clashes = (use & ACROSS && this.across[cell]++ ? 1 : 0) + (use & DOWN && this.down[cell]++ ? 1 : 0);
    this.clashes += clashes;
    this.cost += clashes * this.fine[cell];
  }

  give(cell: number, use: number): void {
    const clashes = (use & ACROSS && --this.across[cell] ? 1 : 0) + (use & DOWN && --this.down[cell] ? 1 : 0);
    this.clashes -= clashes;
    this.cost -= clashes * this.fine[cell];
  }

  setFine(cell: number, fine: number): void {
    this.cost += this.clashesIn(cell) * (fine - this.fine[cell]);
    this.fine[cell] = fine;
  }
}
