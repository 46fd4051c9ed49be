// The cells of a board, with a ring round it for pins. Directions are 0 to 3: north, east, south, west.

/** How a cell is used: across, down, or both. A straight wire takes one, so two can cross. */
export const ACROSS = 1, DOWN = 2, WHOLE = 3;
/** By the sides of a wire, one bit per direction in each half of the byte. */
export const USE = Uint8Array.from(
  { length: 256 },
  (_, sides) => (sides & 0xaa ? ACROSS : 0) | (sides & 0x55 ? DOWN : 0),
);

/** A cell's rent is paid once if it is used at all, and once more for each axis that is taken. */
export const CELL_RENT = 6, AXIS_RENT = 3;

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
  /** At `cell * 4 + use`, what one more use of a cell would cost. */
  readonly price: Int32Array;
  clashes = 0;
  /** Only its changes within one move mean anything, as fines change between moves. */
  cost = 0;

  constructor(readonly width: number, readonly height: number, fine: number) {
    const stride = this.stride = width + 2, size = this.size = stride * (height + 2);
    this.step = Int32Array.of(-stride, 1, stride, -1);
    this.x = new Int16Array(size).map((_, cell) => cell % stride - 1);
    this.y = new Int16Array(size).map((_, cell) => Math.floor(cell / stride) - 1);
    this.isRing = new Uint8Array(size).map((_, cell) => +!this.isOnBoard(this.x[cell], this.y[cell]));
    this.across = new Int16Array(size);
    this.down = new Int16Array(size);
    this.fine = new Int32Array(size);
    this.price = new Int32Array(size * 4);
    for (let cell = 0; cell < size; cell++) this.setFine(cell, fine);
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

  take(cell: number, use: number): void {
    this.cost += this.price[cell * 4 + use];
    if (use & ACROSS && this.across[cell]++) this.clashes++;
    if (use & DOWN && this.down[cell]++) this.clashes++;
    this.#reprice(cell);
  }

  give(cell: number, use: number): void {
    if (use & ACROSS && --this.across[cell]) this.clashes--;
    if (use & DOWN && --this.down[cell]) this.clashes--;
    this.#reprice(cell);
    this.cost -= this.price[cell * 4 + use];
  }

  setFine(cell: number, fine: number): void {
    this.fine[cell] = fine;
    this.#reprice(cell);
  }

  #reprice(cell: number): void {
    const { price } = this, across = this.across[cell], down = this.down[cell], fine = this.fine[cell];
    const rent = across | down ? 0 : CELL_RENT;
    const forAcross = AXIS_RENT + across * fine, forDown = AXIS_RENT + down * fine;
    price[cell * 4 + ACROSS] = rent + forAcross;
    price[cell * 4 + DOWN] = rent + forDown;
    price[cell * 4 + WHOLE] = rent + forAcross + forDown;
  }
}
