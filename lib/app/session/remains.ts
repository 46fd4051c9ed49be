import type { Design } from "../../game/model.ts";

/** A name for each thing on a board, by what and where it is. */
const thingsOn = ({ cells, placements }: Design): Set<string> =>
  new Set([
    ...Object.keys(cells),
    ...placements.map(({ componentId, x, y, rotation, mirror }) =>
      `${componentId} ${x},${y} ${rotation} ${mirror}`
    ),
  ]);

/** What some things are, wherever they are and whichever way they lie. */
const kindsOf = (things: string[]): string =>
  things.map((thing) => thing.slice(0, thing.search(/-?\d+,-?\d+( \d \w+)?$/))).sort().join();

/**
 * What is left of a board that was opened as a copy. An edit that takes some of it away and puts other things down, as
 * moving, turning and unpacking do, passes the mark on to those. Undoing brings back marks with the things, and
 * so does pasting what was cut.
 */
export class RemainsOfCopy {
  #things: Set<string>;
  readonly #marked: Set<string>;
  readonly #everMarked: Set<string>;
  /** The kinds of each group of marked things that one edit took away. */
  readonly #takenAway = new Set<string>();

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
    if (gone.length > 1) this.#takenAway.add(kindsOf(gone));
    const added = [...now].filter((thing) => !before.has(thing));
    const isPastedBack = added.some((thing) => !(thing in design.cells)) &&
      this.#takenAway.has(kindsOf(added));
    for (const thing of added) {
      const isMarked = isFromHistory ? this.#everMarked.has(thing) : gone.length > 0 || isPastedBack;
      if (!isMarked) continue;
      this.#marked.add(thing);
      this.#everMarked.add(thing);
    }
  }
}
