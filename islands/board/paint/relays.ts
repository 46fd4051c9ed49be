// Relays. From afar each is a lamp, lit while its coil is. Nearer, each look is drawn once and stamped, and close up,
// where few are in view, each is drawn where it is.
import { UPRIGHT } from "../../../lib/game/orientation.ts";
import { ARM, relayPath, type RelayShape } from "../relay-shape.ts";
import { CELL } from "../strokes.ts";
import { type Colours, mixed } from "./colours.ts";
import { boxAbout, type Context, type Easel, fillBox, pointOn } from "./easel.ts";
import type { SeenRelay } from "./scene.ts";

/** In the canvas's pixels a cell. */
const DETAILED = 9, UNSTAMPED = 72;
/** A stamped arm has this many places on its way. */
const SWING_STEPS = 3;

const shapes: Partial<Record<RelayShape, Path2D>> = {};
let stamps: { colours: Colours; size: number; byLook: Map<number, OffscreenCanvas> } | undefined;

export function paintRelays(easel: Easel, relays: SeenRelay[]): void {
  const { context, colours, scale } = easel, size = Math.round(CELL * scale);
  if (size < DETAILED) return paintLamps(easel, relays);
  for (const relay of relays) {
    const { x, y } = pointOn(easel, relay);
    if (size < UNSTAMPED) {
      context.drawImage(stampOf(relay, colours, size), Math.round(x - size / 2), Math.round(y - size / 2));
    } else {
      context.save();
      context.translate(x, y);
      drawRelay(context, relay, colours, scale);
      context.restore();
    }
  }
}

function paintLamps(easel: Easel, relays: SeenRelay[]): void {
  const { colours, context } = easel, cell = CELL * easel.scale, size = Math.max(1, Math.round(cell * 0.72));
  const square = (relay: SeenRelay, side: number, colour: string): void => {
    const { x, y } = boxAbout(pointOn(easel, relay), side);
    fillBox(easel, { x: Math.round(x), y: Math.round(y), width: side, height: side }, colour);
  };
  const lit = relays.filter((relay) => relay.isEnergised), dark = mixed(colours.edge, colours.metal, 0.2);
  const bright = mixed(colours.high, colours.metal, 0.25);
  context.globalAlpha = 0.25;
  for (const relay of lit) square(relay, size + 2 * Math.round(cell * 0.3), colours.high);
  context.globalAlpha = 1;
  for (const relay of relays) if (!relay.isEnergised) square(relay, size, dark);
  for (const relay of lit) square(relay, size, bright);
}

function stampOf(relay: SeenRelay, colours: Colours, size: number): OffscreenCanvas {
  if (stamps?.colours !== colours || stamps.size !== size) stamps = { colours, size, byLook: new Map() };
  const step = Math.round(relay.openness * SWING_STEPS);
  const look = [relay.mirror, relay.isDefaultOn, relay.isEnergised, relay.isLive]
    .reduce((number, flag) => 2 * number + Number(flag), 4 * step + relay.rotation);
  let stamp = stamps.byLook.get(look);
  if (!stamp) {
    stamp = new OffscreenCanvas(size, size);
    const context = stamp.getContext("2d")!;
    context.translate(size / 2, size / 2);
    drawRelay(context, { ...relay, openness: step / SWING_STEPS }, colours, size / CELL);
    stamps.byLook.set(look, stamp);
  }
  return stamp;
}

/** About the context's origin. */
function drawRelay(context: Context, relay: SeenRelay, colours: Colours, scale: number): void {
  const [body, core, coil, contact, ring] = (["body", "core", "coil", "contact", "ring"] as const)
    .map((name) => shapes[name] ??= new Path2D(`M0 0${relayPath(name, UPRIGHT)}`));
  const fill = (path: Path2D, colour: string): void => {
    context.fillStyle = colour;
    context.fill(path);
  };
  const stroke = (path: Path2D, colour: string, weight: number): void => {
    context.strokeStyle = colour;
    context.lineWidth = Math.max(weight, 0.45 * weight / scale);
    context.stroke(path);
  };
  context.rotate(relay.rotation * Math.PI / 2);
  context.scale(relay.mirror ? -scale : scale, scale);
  context.lineCap = context.lineJoin = "round";

  const ground = relay.isDefaultOn ? colours.relayOn : colours.relayOff;
  const rim = relay.isDefaultOn ? colours.edge : colours.z;
  fill(body, relay.isEnergised ? mixed(ground, colours.highFill, 0.22) : ground);
  stroke(body, relay.isEnergised ? colours.high : rim, 1.2);
  fill(core, mixed(ground, relay.isEnergised ? colours.high : colours.z, 0.45));
  stroke(coil, relay.isEnergised ? colours.high : colours.z, relay.isEnergised ? 2.4 : 1.4);
  if (relay.isDefaultOn) stroke(ring, colours.metal, 1.2);
  fill(contact, relay.isLive && relay.openness === 0 ? colours.high : colours.metal);

  const arm = new Path2D(), angle = relay.openness * ARM.openDegrees * Math.PI / 180;
  arm.moveTo(-CELL / 2 + 3, 0);
  arm.lineTo(ARM.pivot, 0);
  arm.lineTo(ARM.pivot + ARM.length * Math.cos(angle), ARM.length * Math.sin(angle));
  arm.moveTo(ARM.pivot + 1.4, 0);
  arm.arc(ARM.pivot, 0, 1.4, 0, 2 * Math.PI);
  stroke(arm, relay.isLive ? colours.high : colours.metal, relay.isLive ? 3.4 : 2.6);
}
