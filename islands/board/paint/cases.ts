// The board itself and the parts on it: dark cases with a name while shut, and glass while open.
import { isVertical, overlaps, padded, type Rect, type Size } from "../../../lib/game/model.ts";
import { edgeOf, ems } from "../geometry.ts";
import { NAME_FONT, placeNames } from "../lettering.ts";
import { CELL } from "../strokes.ts";
import { mixed } from "./colours.ts";
import { boxAbout, boxOn, type Easel, fillBox, frameBox, plate, pointOn, write } from "./easel.ts";
import type { Case, SeenTerminal } from "./scene.ts";

/** In pixels: the smallest cell that is ruled, the smallest letters, and those on a name plate. */
const RULED = 11, LEGIBLE = 8, PLATE_FONT = 10;
/** In pixels: the shorter side of the smallest open part that has a name plate, on the board and deeper in. */
const PLATED = 44, PLATED_WITHIN = 130;
const MAX_LABELS = 200;
/** In pixels a cell. */
const BESIDE_WIRE = 30;
/** Each layer of glass tints what is under it, up to this many. */
const TINT = 0.065, MAX_TINTS = 5;

export function paintSurface(easel: Easel, { width, height }: Size): void {
  const { colours } = easel, rect = { x: 0, y: 0, width: width * CELL, height: height * CELL };
  const rim = Math.max(1, Math.round(Math.max(easel.density, 2 * easel.scale)));
  fillBox(easel, boxOn(easel, rect), colours.surface);
  rule(easel, rect, colours.grid);
  frameBox(easel, padded(boxOn(easel, rect), rim), colours.edge, rim);
}

/** The lines between cells, which show the empty ones. */
function rule(easel: Easel, rect: Rect, colour: string): void {
  if (easel.cellSize < RULED) return;
  const { context, window, origin, scale } = easel, box = boxOn(easel, rect);
  const linesAlong = (axis: "x" | "y", length: "width" | "height"): number[] => {
    const lines: number[] = [], end = Math.min(rect[axis] + rect[length], window[axis] + window[length]);
    for (let at = Math.max(rect[axis] + CELL, Math.ceil(window[axis] / CELL) * CELL); at < end; at += CELL) {
      lines.push(Math.round(origin[axis] + at * scale));
    }
    return lines;
  };
  context.fillStyle = colour;
  for (const x of linesAlong("x", "width")) context.fillRect(x, box.y, 1, box.height);
  for (const y of linesAlong("y", "height")) context.fillRect(box.x, y, box.width, 1);
}

export function paintCases(easel: Easel, cases: Case[]): void {
  const { colours, scale, density } = easel;
  const glasses = Array.from({ length: MAX_TINTS }, (_, depth) => {
    const glass = mixed(colours.surface, colours.edge, TINT * (depth + 1));
    return {
      glass,
      grid: mixed(glass, colours.edge, 0.14),
      rim: mixed(glass, colours.edge, depth ? 0.6 : 1),
    };
  });
  for (const part of cases) {
    if (part.isOpen) {
      const { glass, grid, rim } = glasses[Math.min(part.depth, MAX_TINTS - 1)];
      const box = boxOn(easel, padded(part, -1));
      fillBox(easel, box, glass);
      rule(easel, part, grid);
      frameBox(easel, box, rim, Math.max(part.depth ? 1 : density, 1.2 * scale));
    } else {
      const box = boxOn(easel, padded(part, -3));
      fillBox(easel, box, colours.chip);
      frameBox(easel, box, colours.edge, 1.5 * scale);
      nameShutCase(easel, part, box);
    }
  }
}

function nameShutCase(easel: Easel, { name }: Case, box: Rect): void {
  const { context, density } = easel, isUpright = box.width >= 0.75 * box.height;
  const [length, breadth] = isUpright ? [box.width, box.height] : [box.height, box.width];
  if (!name) return;
  const size = Math.min(0.8 * length / ems(name), 0.5 * breadth, 28 * density);
  if (size < LEGIBLE * density) return;
  context.save();
  context.translate(box.x + box.width / 2, box.y + box.height / 2);
  if (!isUpright) context.rotate(-Math.PI / 2);
  write(easel, name, { x: 0, y: 0 }, size, easel.colours.chipName);
  context.restore();
}

/** What is written on open parts. Where two labels would meet, the outer part's stays. */
export function paintCaseLettering(easel: Easel, cases: Case[]): void {
  const { colours, density, cellSize } = easel, taken: Rect[] = [];
  const claims = (box: Rect): boolean => {
    if (taken.length >= MAX_LABELS || taken.some((other) => overlaps(box, other))) return false;
    taken.push(box);
    return true;
  };
  for (const part of cases.filter(({ isOpen }) => isOpen).sort((a, b) => a.depth - b.depth)) {
    const breadth = Math.min(part.width, part.height) / CELL * cellSize;
    if (breadth < PLATED) continue;
    const { name, terminals = [] } = part, pixel = CELL / cellSize;
    for (const terminal of terminals) markOutput(easel, terminal);
    for (const end of placeNames(terminals, pixel, 4 * pixel)) {
      // Where cells are large, a name stands clear of its wire.
      const at = pointOn(easel, end), font = (NAME_FONT - 1) * density, width = (ems(end.name) + 0.5) * font;
      if (cellSize >= BESIDE_WIRE && isVertical(end.side)) at.x += width / 2 + 5 * easel.scale;
      if (cellSize >= BESIDE_WIRE && !isVertical(end.side)) at.y -= 0.6 * font + 5 * easel.scale;
      const box = boxAbout(at, width, 1.1 * font);
      if (!claims(box)) continue;
      plate(easel, box, 2 * density, colours.raised, colours.grid, density);
      write(easel, end.name, at, font, colours.ink);
    }
    if (name && (part.depth === 0 || breadth >= PLATED_WITHIN)) paintNamePlate(easel, part, name, claims);
  }
}

/** On the top edge, at whichever end is free. */
function paintNamePlate(easel: Easel, part: Case, name: string, claims: (box: Rect) => boolean): void {
  const { colours, density } = easel, font = PLATE_FONT * density, width = (ems(name) + 1) * font;
  const corner = pointOn(easel, part), room = part.width * easel.scale;
  if (width > room) return;
  const inset = Math.min(width / 2 + 4 * density, room / 2);
  for (const x of [corner.x + inset, corner.x + room - inset]) {
    const middle = { x, y: corner.y }, box = boxAbout(middle, width, 1.4 * font);
    if (!claims(box)) continue;
    plate(easel, box, 3 * density, colours.chip, colours.edge, density);
    return write(easel, name, middle, font, colours.chipName);
  }
}

/** A diamond: hollow if the output gives only 1 or Z, solid if it can drive 0. */
function markOutput(easel: Easel, terminal: SeenTerminal): void {
  if (terminal.drivesZero === undefined) return;
  const { context, colours, scale } = easel, { x, y } = pointOn(easel, edgeOf(terminal));
  context.save();
  context.translate(x, y);
  context.rotate(Math.PI / 4);
  const fill = terminal.drivesZero ? colours.low : colours.surface;
  plate(easel, boxAbout({ x: 0, y: 0 }, 6.4 * scale), 0, fill, colours.metal, 1.3 * scale);
  context.restore();
}
