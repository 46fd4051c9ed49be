export const NOTHING = -1;

/** A priority queue for small whole costs: a linked list of items for each cost, the latest first. */
export class BucketQueue {
  readonly #heads: Int32Array;
  readonly #next: Int32Array;
  readonly #items: Int32Array;
  #pushed = 0;
  #lowest: number;
  #highest = -1;

  /** Costs stay below `costLimit`, and at most `capacity` items are pushed between two calls of `clear`. */
  constructor(costLimit: number, capacity: number) {
    this.#heads = new Int32Array(costLimit).fill(NOTHING);
    this.#next = new Int32Array(capacity);
    this.#items = new Int32Array(capacity);
    this.#lowest = costLimit;
  }

  clear(): void {
    for (let cost = this.#lowest; cost <= this.#highest; cost++) this.#heads[cost] = NOTHING;
    this.#pushed = 0;
    this.#lowest = this.#heads.length;
    this.#highest = -1;
  }

  push(item: number, cost: number): void {
    const place = this.#pushed++;
    this.#items[place] = item;
    this.#next[place] = this.#heads[cost];
    this.#heads[cost] = place;
    if (cost < this.#lowest) this.#lowest = cost;
    if (cost > this.#highest) this.#highest = cost;
  }

  /** The cheapest item, or NOTHING. */
  pop(): number {
    for (; this.#lowest <= this.#highest; this.#lowest++) {
      const place = this.#heads[this.#lowest];
      if (place === NOTHING) continue;
      this.#heads[this.#lowest] = this.#next[place];
      return this.#items[place];
    }
    return NOTHING;
  }
}
