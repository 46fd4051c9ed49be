import { isOnBoard } from "../../game/model.ts";
import { cellUnder } from "../../game/points.ts";
import { spareLines } from "../lines.ts";
import type { ToolDescriptor } from "./descriptor.ts";

/** Chooses the cell whose row or column its commands insert or remove. */
export const linesTool: ToolDescriptor = {
  begin: ({ design }, start) => (point) => {
    const cell = cellUnder(point);
    return { spot: isOnBoard(design, cell) ? cell : cellUnder(start) };
  },
  cursor: () => "cell",
  markedLines: spareLines,
  commands: "lines",
  usesEveryClick: true,
};
