// The board itself and the parts on it: dark cases with a name while shut, and glass while open.
import { overlaps, padded, type Rect, type Size } from "../../../lib/game/model.ts";
import { ems } from "../geometry.ts";
import { nameOnPart, withoutSize } from "../lettering.ts";
import { CELL } from "../strokes.ts";
import { mixed } from "./colours.ts";
import { boxAbout, boxOn, type Easel, fillBox, frameBox, plate, pointOn, write } from "./easel.ts";
import type { Case } from "./scene.ts";

/** In pixels: the smallest cell that is ruled, the smallest letters, and those on a name plate. */
const RULED = 11, LEGIBLE = 8, PLATE_FONT = 10;
/** In pixels: the shorter side of the smallest open part that has a name plate, on the board and deeper in. */
const PLATED = 44, PLATED_WITHIN = 130;
const MAX_PLATES = 60;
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

function nameShutCase(easel: Easel, { board, part }: Case, box: Rect): void {
  const { context, density } = easel, isUpright = box.width >= 0.75 * box.height;
  const [length, breadth] = isUpright ? [box.width, box.height] : [box.height, box.width];
  if (breadth < 1.4 * LEGIBLE * density) return;
  const name = withoutSize(nameOnPart(board, part));
  const size = Math.min(0.8 * length / ems(name), 0.5 * breadth, 28 * density);
  if (size < LEGIBLE * density) return;
  context.save();
  context.translate(box.x + box.width / 2, box.y + box.height / 2);
  if (!isUpright) context.rotate(-Math.PI / 2);
  write(easel, name, { x: 0, y: 0 }, size, easel.colours.chipName);
  context.restore();
}

/** An open part's name is on a plate on its top edge. Where two would meet, the outer part has it. */
export function paintNamePlates(easel: Easel, cases: Case[]): void {
  const { colours, density, cellSize } = easel, taken: Rect[] = [], font = PLATE_FONT * density;
  const roomy = cases.filter(({ isOpen, width, height, depth }) =>
    isOpen && Math.min(width, height) / CELL * cellSize >= (depth ? PLATED_WITHIN : PLATED)
  );
  for (const part of roomy.sort((a, b) => a.depth - b.depth).slice(0, MAX_PLATES)) {
    const name = withoutSize(nameOnPart(part.board, part.part)), width = (ems(name) + 1) * font;
    const corner = pointOn(easel, part), room = part.width * easel.scale;
    if (width > room) continue;
    const middle = { x: corner.x + Math.min(width / 2 + 4 * density, room / 2), y: corner.y };
    const box = boxAbout(middle, width, 1.4 * font);
    if (taken.some((other) => overlaps(box, other))) continue;
    taken.push(box);
    plate(easel, box, 3 * density, colours.chip, colours.edge, density);
    write(easel, name, middle, font, colours.chipName);
  }
}
