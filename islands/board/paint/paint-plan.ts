import { CELL } from "../strokes.ts";
import { paintCaseLettering, paintCases, paintSurface } from "./cases.ts";
import { channelsOf, type Colours, mixed } from "./colours.ts";
import { boxOn, type Context, type Easel } from "./easel.ts";
import { paintBusValues, paintPins, paintSplitsAndOnes } from "./fittings.ts";
import { type Tile, TILES } from "./mosaic.ts";
import type { Plan } from "./plan.ts";
import { paintRelays } from "./relays.ts";
import { colourOfLevel, paintWires } from "./wires.ts";

export function paintPlan(context: Context, plan: Plan, colours: Colours): void {
  const { view, window, scene } = plan, { a: density, e: left, f: top } = context.getTransform();
  const easel: Easel = {
    context,
    colours,
    density,
    origin: { x: left + view.x * density, y: top + view.y * density },
    scale: view.pixelsPerCell / CELL * density,
    cellSize: view.pixelsPerCell,
    window,
  };
  context.save();
  context.beginPath();
  context.rect(0, 0, view.width, view.height);
  context.clip();
  context.resetTransform();
  context.textAlign = "center";
  context.textBaseline = "middle";
  if (plan.hasSurface) paintSurface(easel, plan.board);
  paintMosaic(easel, plan);
  paintCases(easel, scene.cases);
  paintWires(easel, scene.bundles);
  paintSplitsAndOnes(easel, scene);
  paintRelays(easel, scene.relays);
  paintBusValues(easel, scene);
  paintPins(easel, plan);
  if (plan.hasNames) paintCaseLettering(easel, scene.cases);
  context.restore();
}

function paintMosaic(easel: Easel, { mosaic, board: { width, height } }: Plan): void {
  if (!mosaic) return;
  const { context, colours } = easel, image = new ImageData(width, height);
  const palette = TILES.map((
    tile,
  ) => [...channelsOf(colourOfTile(colours, tile)), tile === "empty" ? 0 : 255]);
  mosaic.forEach((tile, cell) => image.data.set(palette[tile], 4 * cell));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  const box = boxOn(easel, { x: 0, y: 0, width: width * CELL, height: height * CELL });
  context.imageSmoothingEnabled = box.width < 2 * width;
  context.drawImage(canvas, box.x, box.y, box.width, box.height);
}

function colourOfTile(colours: Colours, tile: Tile): string {
  if (tile === "empty" || tile === "glass") return mixed(colours.surface, colours.edge, 0.15);
  if (tile === "chip") return colours.chip;
  if (tile === "relay") return colours.edge;
  if (tile === "lit") return colours.high;
  return mixed(colourOfLevel(colours, tile), colours.surface, 0.35);
}
