// A player's boards on one sheet, all at one scale.
import { area, type Part, type Point, type Rect } from "../../lib/game/model.ts";
import { firstFrame } from "../../lib/posting/frames.ts";
import { PIN_ROOM, shelve } from "../../lib/posting/poster-layout.ts";
import { coloursOfTheme, paintBoard } from "../board/paint/paint.ts";
import type { Theme } from "../board/tokens.ts";
import { Sheet } from "./sheet.ts";
import { expanderOver, type Performance, performanceOf, type Subject } from "./subject.ts";

export interface PosterOrder {
  subjects: Subject[];
  inside: Part[];
  theme: Theme;
  words: { title: string; about: string; totalArea: string; credit: string };
}

/** In pixels. */
const WIDTH = 2400, MARGIN = 110, HEAD = 400, FOOT = 190;
const SHELVING = { room: { width: WIDTH - 2 * MARGIN, height: 2900 }, gap: 28, maxPixelsPerCell: 130 };
/** A label is measured in ems. With few boards there is room for larger letters. */
const LABEL = { width: 7.1, height: 4 };
const emFor = (boards: number): number => boards > 20 ? 28 : boards > 10 ? 38 : 54;

export function paintPoster({ subjects, inside, theme, words }: PosterOrder): Sheet {
  // Boards of like height share a row, which wastes less of the sheet.
  const rising = subjects.toSorted((a, b) => a.part.design.height - b.part.design.height);
  const boards = rising.map(({ part }) => part.design), expander = expanderOver(inside);
  const em = emFor(boards.length), label = { width: LABEL.width * em, height: LABEL.height * em };
  const { places, pixelsPerCell, height } = shelve(boards, { ...SHELVING, label });
  const sheet = new Sheet(WIDTH, Math.ceil(HEAD + height + FOOT), theme);
  paintHeadAndFoot(sheet, words, boards.reduce((sum, board) => sum + area(board), 0));
  for (const [i, subject] of rising.entries()) {
    const place = { ...places[i], x: Math.round(MARGIN + places[i].x), y: Math.round(HEAD + places[i].y) };
    paintAtWork(sheet, performanceOf(subject, expander), place, pixelsPerCell);
    paintLabel(sheet, subject, { ...place, y: place.y + place.height + PIN_ROOM * pixelsPerCell }, em);
  }
  return sheet;
}

function paintHeadAndFoot(sheet: Sheet, words: PosterOrder["words"], totalArea: number): void {
  const east = WIDTH - MARGIN, small = { size: 44, face: "sans", colour: "muted" } as const;
  const large = { size: 124, isBold: true } as const;
  sheet.write(words.title, { x: MARGIN, y: 210 }, { ...large, face: "serif", colour: "ink", room: 1550 });
  sheet.write(words.about, { x: MARGIN, y: 284 }, small);
  sheet.write(String(totalArea), { x: east, y: 210 }, {
    ...large,
    face: "mono",
    colour: "brass",
    align: "right",
  });
  sheet.write(words.totalArea, { x: east, y: 284 }, { ...small, align: "right" });
  sheet.fill("edge", MARGIN, 326, east - MARGIN, 4);
  sheet.fill("edge", MARGIN, sheet.height - 150, east - MARGIN, 2);
  sheet.write(words.credit, { x: WIDTH / 2, y: sheet.height - 76 }, { ...small, size: 38, align: "center" });
}

function paintAtWork(
  sheet: Sheet,
  { circuit, spec, cases }: Performance,
  at: Rect,
  pixelsPerCell: number,
): void {
  const { levels, inputs } = firstFrame(circuit, spec, cases);
  paintBoard(sheet.context, {
    circuit,
    levels,
    inputs: spec.inputs.unpack(inputs),
    colours: coloursOfTheme(sheet.theme),
    view: { x: at.x, y: at.y, pixelsPerCell, width: sheet.width, height: sheet.height },
    opening: "all",
    names: false,
  });
}

/** `under` is the board's place, moved down to where the label starts. */
function paintLabel(sheet: Sheet, { part, title, mark }: Subject, under: Rect, em: number): void {
  const line = (ems: number): Point => ({ x: under.x + under.width / 2, y: under.y + ems * em });
  const fit = { align: "center", room: Math.max(under.width, LABEL.width * em) } as const;
  sheet.write(title, line(1.3), { ...fit, size: em, face: "sans", isBold: true, colour: "ink" });
  const figure = String(area(part.design));
  sheet.write(figure, line(2.6), { ...fit, size: 1.15 * em, face: "mono", isBold: true, colour: "brass" });
  if (mark) sheet.write(mark, line(3.65), { ...fit, size: 0.8 * em, face: "sans", colour: "muted" });
}
