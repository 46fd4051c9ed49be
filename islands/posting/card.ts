// One frame of an animation: the pins' values along the top, the board, and its name plate.
import { area, type Size } from "../../lib/game/model.ts";
import { type PinLayout, readField } from "../../lib/game/pins.ts";
import type { Frame } from "../../lib/posting/frames.ts";
import { coloursOfTheme, paintBoard, type View } from "../board/paint/paint.ts";
import type { Theme } from "../board/tokens.ts";
import { type Lettering, Sheet } from "./sheet.ts";
import type { Performance, Subject } from "./subject.ts";

export interface CardWords {
  area: string;
  /** The game's name and address. */
  credit: string;
}

/** In pixels. */
const WIDTH = 880, MARGIN = 32, READOUT = 76, PLATE = 124;
const PANE = { least: 380, most: 880 }, MAX_CELL = 150, PIN_NAMES = 34;

/** The board as large as fits, in the middle of a pane that is as tall as it needs. */
function viewOf(board: Size): View {
  // Pins take a cell at each edge.
  const across = board.width + 2, down = board.height + 2;
  const fit = Math.min((WIDTH - 2 * PIN_NAMES) / across, (PANE.most - 2 * PIN_NAMES) / down, MAX_CELL);
  // With whole pixels to a cell, wires are all of one weight.
  const pixelsPerCell = fit > 5 ? Math.floor(fit) : fit;
  // Sites turn a GIF into a video, which needs an even height.
  const height = Math.max(PANE.least, 2 * Math.ceil(down * pixelsPerCell / 2 + PIN_NAMES));
  const x = Math.round((WIDTH - board.width * pixelsPerCell) / 2);
  return {
    x,
    y: Math.round((height - board.height * pixelsPerCell) / 2),
    pixelsPerCell,
    width: WIDTH,
    height,
  };
}

export class Card {
  readonly sheet: Sheet;
  readonly #view: View;

  constructor(subject: Subject, readonly performance: Performance, words: CardWords, theme: Theme) {
    this.#view = viewOf(subject.part.design);
    this.sheet = new Sheet(WIDTH, READOUT + this.#view.height + PLATE, theme);
    this.#paintPlate(subject, words);
  }

  paint(frame: Frame): void {
    const { sheet, performance: { circuit, spec } } = this;
    sheet.fill("page", 0, 0, WIDTH, READOUT + this.#view.height);
    sheet.context.save();
    sheet.context.translate(0, READOUT);
    paintBoard(sheet.context, {
      circuit,
      levels: frame.levels,
      inputs: spec.inputs.unpack(frame.inputs),
      colours: coloursOfTheme(sheet.theme),
      view: this.#view,
      opening: "all",
    });
    sheet.context.restore();
    this.#paintReadout(frame);
    this.#paintProgress(frame);
  }

  #paintPlate({ part: { design }, title, mark }: Subject, words: CardWords): void {
    const { sheet } = this, top = sheet.height - PLATE, east = WIDTH - MARGIN;
    const upper = top + 60, lower = top + 97;
    sheet.fill("panel", 0, top, WIDTH, PLATE);
    const figure = sheet.write(String(area(design)), { x: east, y: upper }, {
      size: 48,
      face: "mono",
      isBold: true,
      colour: "brass",
      align: "right",
    });
    const small: Lettering = { size: 20, face: "sans", colour: "muted", align: "right" };
    const label = sheet.write(words.area, { x: east - figure - 12, y: upper }, small);
    const room = WIDTH - 3 * MARGIN - figure - label;
    sheet.write(title, { x: MARGIN, y: upper }, {
      size: 42,
      face: "serif",
      isBold: true,
      colour: "ink",
      room,
    });
    const badge = mark ? sheet.badge(mark, { x: east, y: lower }, 19) + 12 : 0;
    const size = sheet.write(`${design.width}×${design.height}`, { x: east - badge, y: lower }, small);
    const creditRoom = WIDTH - 3 * MARGIN - badge - size;
    sheet.write(words.credit, { x: MARGIN, y: lower }, { ...small, align: "left", room: creditRoom });
  }

  /** A notch for each case, along the top of the name plate. */
  #paintProgress({ index }: Frame): void {
    const { length } = this.performance.cases, each = WIDTH / length;
    for (let i = 0; i < length; i++) {
      const west = Math.round(i * each), east = Math.round((i + 1) * each) - (i < length - 1 ? 3 : 0);
      this.sheet.fill(i <= index ? "brass" : "line", west, this.sheet.height - PLATE - 4, east - west, 4);
    }
  }

  /** Each value has room for its longest, so that nothing shifts from frame to frame. */
  #paintReadout({ inputs, outputs, index, isAtRest }: Frame): void {
    const { sheet, performance: { spec, cases } } = this, { instruction } = cases[index];
    const valuesOf = (layout: PinLayout, packed: number, colour: string): [string, string][] =>
      layout.fields.flatMap((field) => [
        [`${field.name} `, "muted"],
        [String(readField(field, packed)).padEnd(field.width === 8 ? 5 : 3), colour],
      ]);
    const longest = Math.max(...cases.map((shown) => shown.instruction?.length ?? 0));
    const given: [string, string][] = instruction
      ? [[instruction.padEnd(longest + 2), "ink"]]
      : valuesOf(spec.inputs, inputs, "ink");
    const pieces = [...given, ["→  ", "muted"], ...valuesOf(spec.outputs, outputs, isAtRest ? "high" : "z")];
    const lettering: Lettering = { size: 28, face: "mono", colour: "ink", isBold: true };
    const line = pieces.map(([words]) => words).join("").slice(0, -2);
    lettering.size *= Math.min(1, (WIDTH - 2 * MARGIN) / sheet.widthOf(line, lettering));
    let x = (WIDTH - sheet.widthOf(line, lettering)) / 2;
    for (const [words, colour] of pieces) x += sheet.write(words, { x, y: 56 }, { ...lettering, colour });
  }
}
