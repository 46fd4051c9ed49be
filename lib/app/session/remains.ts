import type { Design } from "../../game/model.ts";

/** A name for each thing on a board, by what and where it is. */
const thingsOn = ({ cells, placements }: Design): Set<string> =>
  new Set([
    ...Object.keys(cells),
    ...placements.map(({ componentId, x, y, rotation, mirror }) =>
      `${componentId} ${x},${y} ${rotation} ${mirror}`
    ),
  ]);

/**
 * What is left of a board that was opened as a copy. An edit that takes some of it away and puts other things down, as
 * moving, turning and unpacking do, passes the mark on to those. Undoing brings back marks with the things.
 */
export class RemainsOfCopy {
  #things: Set<string>;
  readonly #marked: Set<string>;
  readonly #everMarked: Set<string>;

  constructor(copy: Design) {
    this.#things = thingsOn(copy);
    this.#marked = new Set(this.#things);
    this.#everMarked = new Set(this.#things);
  }

  get isAnyLeft(): boolean {
    return this.#marked.size > 0;
  }

  follow(design: Design, { isFromHistory }: { isFromHistory: boolean }): void {
    const before = this.#things, now = this.#things = thingsOn(design);
    const gone = [...this.#marked].filter((thing) => !now.has(thing));
    for (const thing of gone) this.#marked.delete(thing);
    for (const thing of now) {
      const isMarked = !before.has(thing) && (isFromHistory ? this.#everMarked.has(thing) : gone.length > 0);
      if (!isMarked) continue;
      this.#marked.add(thing);
      this.#everMarked.add(thing);
    }
  }
}
