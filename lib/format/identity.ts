import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Design, type Outline, pinWidth, SIDES, terminalWidth } from "../game/model.ts";
import { innermostFirst, partsUsed } from "../game/nesting.ts";

/**
 * One board with the parts on it left blank. Stored parts keep theirs, so that the content hash of a whole
 * library can be had without unpacking a board. That makes `shape` part of the stored format.
 */
export interface Fingerprint {
  shape: string;
  /** The parts that fill the blanks, in order. */
  uses: string[];
}

export const digest = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 32);

export function fingerprint(design: Design, stated: Outline = design): Fingerprint {
  const placements = design.placements.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const uses = partsUsed({ placements });
  const blanks = new Map(uses.map((id, i) => [id, i]));
  const outline = ({ width, height, pins }: Outline): unknown => [
    width,
    height,
    pins.map((pin) => JSON.stringify([pin.name, pin.dir, pin.side, pin.index, pinWidth(pin)])).sort(),
  ];
  const shape = digest([
    outline(design),
    outline(stated),
    placements.map((
      { componentId: id, x, y, rotation, mirror },
    ) => [blanks.get(id) ?? id, x, y, rotation, mirror]),
    Object.keys(design.cells).sort().map((key) => {
      const cell = design.cells[key];
      return key + cell.kind[0] + SIDES.map((side) => terminalWidth(cell, side) ?? 0).join("");
    }),
  ]);
  return { shape, uses };
}

const CYCLIC = "cyclic-";

/** Content hashes, which cover the parts inside a board and ignore their ids and names. */
export class Hasher {
  readonly #hashes = new Map<string, string>();

  constructor(readonly fingerprints: (id: string) => Fingerprint | undefined) {}

  part(id: string): string {
    const pending = (id: string): string[] => this.#hashes.has(id) ? [] : this.fingerprints(id)?.uses ?? [];
    for (const inner of innermostFirst([id], pending)) {
      if (this.#hashes.has(inner)) continue;
      const print = this.fingerprints(inner);
      this.#hashes.set(inner, print ? this.#combine(print) : digest(["missing", inner]));
    }
    return this.#hashes.get(id)!;
  }

  board(print: Fingerprint): string {
    for (const id of print.uses) this.part(id);
    return this.#combine(print);
  }

  #combine({ shape, uses }: Fingerprint): string {
    const inner = uses.map((id) => this.#hashes.get(id) ?? CYCLIC);
    // Round a cycle the inner hashes would depend on where we came in, so they are left out.
    return inner.some((hash) => hash.startsWith(CYCLIC)) ? CYCLIC + shape : digest([shape, inner]);
  }
}
