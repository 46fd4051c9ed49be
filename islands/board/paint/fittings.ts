// The small things on a board: constants, bus splits, the values of buses, and pins.
import { DIRECTION, padded, pinWidth } from "../../../lib/game/model.ts";
import { ems } from "../geometry.ts";
import { NAME_FONT } from "../lettering.ts";
import { boxAbout, boxOn, type Easel, fillBox, frameBox, plate, pointOn, write } from "./easel.ts";
import type { Plan } from "./plan.ts";
import type { Scene } from "./scene.ts";
import { colourOfLevel } from "./wires.ts";

/** In pixels a cell: where small writing can first be read, and where a constant is first round. */
const LETTERED = 18, ROUND = 6;

export function paintSplitsAndOnes(easel: Easel, { splits, ones }: Scene): void {
  const { context, colours, scale, cellSize } = easel;
  for (const split of splits) {
    const box = boxOn(easel, padded(split, -8));
    fillBox(easel, box, colours.relayOff);
    frameBox(easel, box, cellSize < LETTERED ? colours.z : colours.metal, 1.5 * scale);
  }
  for (const one of ones) {
    const at = pointOn(easel, one);
    if (cellSize < ROUND) {
      fillBox(easel, boxAbout(at, 22 * scale), colours.highFill);
      continue;
    }
    context.beginPath();
    context.arc(at.x, at.y, 13.5 * scale, 0, 2 * Math.PI);
    context.fillStyle = colours.highFill;
    context.fill();
    if (cellSize >= LETTERED) write(easel, "1", at, 18 * scale, colours.onHigh);
  }
}

export function paintBusValues(easel: Easel, { busValues }: Scene): void {
  const { colours, scale, density } = easel, font = Math.max(13 * scale, 9 * density);
  if (easel.cellSize < LETTERED) return;
  for (const bus of busValues) {
    const at = pointOn(easel, bus);
    plate(
      easel,
      boxAbout(at, 2.5 * font, 1.4 * font),
      font,
      colours.surface,
      colours.metal,
      Math.max(1, scale),
    );
    write(easel, String(bus.value), at, font, colours.ink);
  }
}

/** An input is a square key and an output a round lamp. */
export function paintPins(easel: Easel, { pins, pinNames }: Plan): void {
  const { colours, scale, cellSize } = easel;
  for (const { pin, level, lines, ...centre } of pins) {
    const colour = colourOfLevel(colours, level), at = pointOn(easel, centre), way = DIRECTION[pin.side];
    const lead = { x: at.x - way.x * 17 * scale, y: at.y - way.y * 17 * scale },
      weight = pinWidth(pin) > 1 ? 9 : 4;
    fillBox(easel, boxAbout(lead, (way.x ? 8 : weight) * scale, (way.x ? weight : 8) * scale), colour);
    const fill = level === "high" ? colours.highFill : colours.raised, radius = pin.dir === "in" ? 5 : 16;
    plate(easel, boxAbout(at, 32 * scale), radius * scale, fill, colour, Math.max(1, weight * scale / 2.6));
    if (cellSize < LETTERED) continue;
    lines.forEach((line, i) => {
      const y = at.y + (i - (lines.length - 1) / 2) * 13.5 * scale;
      const size = Math.min(lines.length > 1 ? 12 : 20, 28 / ems(line)) * scale;
      write(easel, line, { x: at.x, y }, size, level === "high" ? colours.onHigh : colours.ink);
    });
  }
  for (const end of pinNames) {
    write(easel, end.name, pointOn(easel, end), NAME_FONT * easel.density, colours.ink);
  }
}
