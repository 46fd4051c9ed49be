const ABSENT = -1;
const ACTIVITY_GROWTH = 1.05;

const parentOf = (at: number): number => (at - 1) >> 1;
const firstChildOf = (at: number): number => at * 2 + 1;

/** Variables, with those of the most recent conflicts on top. */
export class ActivityHeap {
  readonly #activity: Float64Array;
  readonly #heap: number[];
  /** Each variable's index in the heap, or ABSENT. */
  readonly #place: Int32Array;
  #increment = 1;

  constructor(variables: number) {
    this.#activity = new Float64Array(variables);
    this.#heap = Array.from({ length: variables }, (_, variable) => variable);
    this.#place = Int32Array.from(this.#heap);
  }

  push(variable: number): void {
    if (this.#place[variable] === ABSENT) this.#raise(variable, this.#heap.push(variable) - 1);
  }

  pop(): number | undefined {
    const heap = this.#heap, activity = this.#activity;
    if (heap.length === 0) return;
    const top = heap[0], last = heap.pop()!;
    this.#place[top] = ABSENT;
    if (heap.length === 0) return top;
    let at = 0;
    while (firstChildOf(at) < heap.length) {
      let child = firstChildOf(at);
      if (child + 1 < heap.length && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      this.#put(heap[child], at);
      at = child;
    }
    this.#put(last, at);
    return top;
  }

  bump(variable: number): void {
    this.#activity[variable] += this.#increment;
    if (this.#place[variable] !== ABSENT) this.#raise(variable, this.#place[variable]);
  }

  /** Makes later bumps count for more, which is the same as letting all activity fade. */
  age(): void {
    this.#increment *= ACTIVITY_GROWTH;
    if (this.#increment < 1e100) return;
    this.#activity.forEach((activity, variable) => this.#activity[variable] = activity / this.#increment);
    this.#increment = 1;
  }

  #raise(variable: number, at: number): void {
    while (at > 0 && this.#activity[this.#heap[parentOf(at)]] < this.#activity[variable]) {
      this.#put(this.#heap[parentOf(at)], at);
      at = parentOf(at);
    }
    this.#put(variable, at);
  }

  #put(variable: number, at: number): void {
    this.#heap[at] = variable;
    this.#place[variable] = at;
  }
}
