// Boards as text that can be read in a diff. docs/formats.md describes the form.
import { labelOf, withLabel } from "./labels.ts";
import {
  type BorderPin,
  type Cell,
  cellKey,
  type Design,
  type Orientation,
  parseCellKey,
  pinWidth,
  type Side,
  SIDES,
  terminalWidth,
} from "./model.ts";
import { partsUsed } from "./nesting.ts";
import { footprint, ORIENTATIONS, orientSide } from "./orientation.ts";
import { type OutlineLookup, outlineOf } from "./primitives.ts";

/** Indexed by sides: north 1, east 2, south 4, west 8. */
const WIRES = "○╵╶└╷│┌├╴┘─┴┐┤┬┼", BUSES = "●╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
/** Indexed by which axes are buses: north–south 1, east–west 2. */
const CROSSINGS = "+╂┿#";
/** Where the side that was east now faces, in the order of SIDES. */
const ARROWS = "^>v<";
const EMPTY = ".", COVERED = ":", ONE = "1";
/** What may follow a glyph that takes no arrow. */
const PADDING = " ─━:";
const PRIMITIVE_LETTERS: [string, string][] = [["N", "relay-on"], ["F", "relay-off"], ["S", "split"]];
const PART_LETTERS = "ABCDEGHIJKLMOPQRTUWXYZ";

const PIN = /^([^\s:@]+)(:8)?@([nesw])(\d{1,3})$/;
const LEGEND = /^([A-Z]) = (\S+)$/;
/** A place, and a name as a JSON string. */
const NAME = /^name\s+(\d+,\d+)\s+("(?:[^"\\\p{Cc}]|\\["\\]|\\u[\da-f]{4})*")$/u;

export class BoardTextError extends Error {}

const arrowOf = (orientation: Orientation): string => ARROWS[SIDES.indexOf(orientSide("e", orientation))];

export function parseBoardText(text: string): Design {
  const design: Design = { width: 0, height: 0, cells: {}, placements: [], pins: [] };
  const legend = new Map(PRIMITIVE_LETTERS);
  const names: { key: string; name: string; fail(cause: string): never }[] = [];
  text.split("\n").forEach((untrimmed, index) => {
    const fail = (cause: string): never => {
      throw new BoardTextError(`line ${index + 1}: ${cause}`);
    };
    const line = untrimmed.trim();
    const [keyword, ...items] = line.split(/\s+/);
    const entry = LEGEND.exec(line);
    if (!line || line.startsWith("//")) return;
    if (entry) {
      const [, letter, id] = entry;
      if (legend.has(letter)) fail(`"${letter}" already means ${legend.get(letter)}`);
      return void legend.set(letter, id);
    }
    if (keyword === "in" || keyword === "out") {
      for (const item of items) {
        design.pins.push(parsePin(item, keyword) ?? fail(`"${item}" is not like a@w0`));
      }
      return;
    }
    if (keyword === "name") {
      const [, key, quoted] = NAME.exec(line) ?? fail(`a name is written like name 3,0 "carry"`);
      names.push({ key, name: JSON.parse(quoted), fail });
      return;
    }
    const width = Math.ceil(line.length / 2), y = design.height++;
    if (y > 0 && width !== design.width) fail(`${width} cells, where the rows above have ${design.width}`);
    design.width = width;
    for (let x = 0; x < width; x++) {
      const glyph = line[x * 2], cell = parseCell(glyph);
      const padding = line[x * 2 + 1] ?? " ";
      if ((cell || [EMPTY, COVERED, ONE].includes(glyph)) && !PADDING.includes(padding)) {
        fail(`"${padding}" at x=${x} is out of step: a cell is two characters wide`);
      }
      if (cell) design.cells[cellKey({ x, y })] = cell;
      else if (glyph === ONE) {
        design.placements.push({ componentId: "one", x, y, rotation: 0, mirror: false });
      } else if (glyph !== EMPTY && glyph !== COVERED) {
        const componentId = legend.get(glyph.toUpperCase()) ?? fail(`"${glyph}" at x=${x} means nothing`);
        const mirror = glyph !== glyph.toUpperCase();
        const orientation = ORIENTATIONS.find((o) => o.mirror === mirror && arrowOf(o) === line[x * 2 + 1]);
        design.placements.push({
          componentId,
          x,
          y,
          ...orientation ?? fail(`"${glyph}" at x=${x} needs an arrow`),
        });
      }
    }
  });
  for (const { key, name, fail } of names) {
    const index = design.placements.findIndex((placement) => cellKey(placement) === key);
    if (index >= 0) design.placements[index] = withLabel(design.placements[index], name);
    else if (design.cells[key]?.kind === "wire") design.cells[key] = withLabel(design.cells[key], name);
    else fail(`there is no wire or corner of a part at ${key} to name`);
  }
  return design;
}

function parsePin(item: string, dir: BorderPin["dir"]): BorderPin | undefined {
  const [, name, bus, side, index] = PIN.exec(item) ?? [];
  return name
    ? { name, dir, side: side as Side, index: Number(index), ...bus ? { width: 8 } : {} }
    : undefined;
}

function parseCell(glyph: string): Cell | undefined {
  const axes = CROSSINGS.indexOf(glyph);
  if (axes >= 0) {
    return { kind: "cross", ...axes & 1 ? { busNS: true } : {}, ...axes & 2 ? { busEW: true } : {} };
  }
  const bus = BUSES.includes(glyph);
  const sides = (bus ? BUSES : WIRES).indexOf(glyph);
  if (sides < 0) return undefined;
  const [n, e, s, w] = SIDES.map((_, i) => Boolean(sides >> i & 1));
  return { kind: "wire", n, e, s, w, ...bus ? { bus } : {} };
}

/** Writes a well-formed board. */
export function makeBoardText(design: Design, parts: OutlineLookup): string {
  const used = partsUsed(design);
  if (used.length > PART_LETTERS.length) {
    throw new BoardTextError(`more than ${PART_LETTERS.length} kinds of part`);
  }
  const unwritable = used.find((id) => !LEGEND.test(`A = ${id}`)) ??
    design.pins.map((pin) => pin.name).find((name) => PIN.exec(`${name}@n0`)?.[1] !== name);
  if (unwritable !== undefined) {
    throw new BoardTextError(`${JSON.stringify(unwritable)} can't be written as text`);
  }
  const legend = used.map((id, i): [string, string] => [PART_LETTERS[i], id]);
  const letters = new Map([...PRIMITIVE_LETTERS, ...legend].map(([letter, id]) => [id, letter]));

  const rows = Array.from({ length: design.height }, () => new Array<string>(design.width).fill(`${EMPTY} `));
  for (const [key, cell] of Object.entries(design.cells)) {
    const { x, y } = parseCellKey(key);
    rows[y][x] = makeCell(cell);
  }
  for (const placement of design.placements) {
    const { x, y, width, height } = footprint(placement, outlineOf(placement.componentId, parts)!);
    for (const row of rows.slice(y, y + height)) row.fill(COVERED.repeat(2), x, x + width);
    const letter = letters.get(placement.componentId);
    rows[y][x] = letter ? (placement.mirror ? letter.toLowerCase() : letter) + arrowOf(placement) : `${ONE} `;
  }

  const pinLines = (["in", "out"] as const).flatMap((dir) => {
    const items = design.pins.filter((pin) => pin.dir === dir)
      .map((pin) => `${pin.name}${pinWidth(pin) === 8 ? ":8" : ""}@${pin.side}${pin.index}`);
    return items.length ? [`${dir} ${items.join(" ")}`] : [];
  });
  return [
    ...pinLines,
    ...legend.map((entry) => entry.join(" = ")),
    ...nameLines(design),
    ...rows.map((row) => row.join("").trimEnd()),
  ]
    .join("\n");
}

/** In reading order. */
function nameLines({ cells, placements }: Design): string[] {
  return [
    ...placements.map((placement) => ({ x: placement.x, y: placement.y, label: labelOf(placement) })),
    ...Object.entries(cells).map(([key, cell]) => ({ ...parseCellKey(key), label: labelOf(cell) })),
  ].filter(({ label }) => label).sort((a, b) => a.y - b.y || a.x - b.x)
    .map((named) => `name ${cellKey(named)} ${JSON.stringify(named.label)}`);
}

function makeCell(cell: Cell): string {
  const glyph = cell.kind === "cross"
    ? CROSSINGS[(cell.busNS ? 1 : 0) | (cell.busEW ? 2 : 0)]
    : (cell.bus ? BUSES : WIRES)[SIDES.reduce((sides, side, i) => sides | +cell[side] << i, 0)];
  const east = terminalWidth(cell, "e");
  return glyph + (east === 8 ? "━" : east ? "─" : " ");
}
