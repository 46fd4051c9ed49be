// What is in view of a board, through its open parts, as flat lists in the outermost board's units. Parts are drawn to
// scale, so the lists can't outgrow the cells in view, and a part that is out of view is never entered.
import type { Circuit, Instance } from "../../../lib/game/circuit.ts";
import { outputsThatDriveZero } from "../../../lib/game/explain/zero-outputs.ts";
import { type Orientation, overlaps, padded, type Point, type Rect } from "../../../lib/game/model.ts";
import { mirrored, orientCell, orientSide, UPRIGHT } from "../../../lib/game/orientation.ts";
import { isRelay } from "../../../lib/game/primitives.ts";
import { type Named, nameOnPart, withoutSize } from "../lettering.ts";
import { isHigh, type LevelName, nameOfLevel } from "../levels.ts";
import { isOpen, type Opening } from "../opening.ts";
import { CELL, HALF, strokesOf } from "../strokes.ts";

export interface SeenTerminal extends Named {
  /** For an output: whether it can drive 0, or gives only 1 or Z. */
  drivesZero?: boolean;
}

export interface Case extends Rect {
  /** How many cases it lies in. */
  depth: number;
  isOpen: boolean;
  /** Each is left out where the case looks too small to bear it. */
  name?: string;
  terminals?: SeenTerminal[];
}

export interface SeenRelay extends Point, Orientation {
  isDefaultOn: boolean;
  isEnergised: boolean;
  /** Whether its input is 1. */
  isLive: boolean;
  /** From 0, closed, to 1, open. */
  openness: number;
}

export interface Bundle {
  level: LevelName;
  isBus: boolean;
  /** Left, top, right and bottom of each stroke. */
  strokes: number[];
  /** The x and y of each place where a wire branches. */
  joints: number[];
}

export interface Scene {
  /** Each comes before those inside it. */
  cases: Case[];
  /** The wires that look alike. */
  bundles: Bundle[];
  relays: SeenRelay[];
  ones: Point[];
  splits: Rect[];
  busValues: (Point & { value: number })[];
}

/** Arms on their way from where they were under other levels. */
export interface Swing {
  from: Uint8Array;
  /** From 0 to 1. */
  progress: number;
}

export interface Sight {
  circuit: Circuit;
  levels?: Uint8Array;
  swing?: Swing;
  /** In the board's units. */
  window: Rect;
  opening: Opening;
  pixelsPerCell: number;
  /** Leaves out all but the open parts, for a board that something else draws. */
  insidesOnly?: boolean;
}

/** A board somewhere inside the outermost: how it is turned, where its own origin lies, and what its nets are there. */
interface Frame {
  circuit: Circuit;
  orientation: Orientation;
  origin: Point;
  depth: number;
  outerNet(net: number): number;
}

/** In the order of painting, so that what matters most lies on top. */
const LEVELS: LevelName[] = ["z", "unpowered", "low", "high", "short"];
const POINT = { width: 1, height: 1 };
/** A stroke of bus this long has room to show its value. */
const LABELLED_LENGTH = 3 * CELL;

/** In pixels: the shorter side of the smallest case that is named. */
const NAMED = 12;
/** In pixels a cell: from how close an open part's terminals are named, on the board and deeper in. */
const TERMINALS = 12, TERMINALS_WITHIN = 64;

export function emptyScene(): Scene {
  const bundles = LEVELS.flatMap((level) =>
    [false, true].map((isBus): Bundle => ({ level, isBus, strokes: [], joints: [] }))
  );
  return { cases: [], bundles, relays: [], ones: [], splits: [], busValues: [] };
}

export function sceneOf(sight: Sight): Scene {
  const scene = emptyScene(), origin = { x: 0, y: 0 };
  addBoard(scene, sight, {
    circuit: sight.circuit,
    orientation: UPRIGHT,
    origin,
    depth: 0,
    outerNet: (net) => net,
  });
  return scene;
}

function placed({ origin, orientation }: Frame, x: number, y: number): Point {
  const point = orientCell({ x, y }, POINT, orientation);
  point.x += origin.x;
  point.y += origin.y;
  return point;
}

function placedRect(frame: Frame, left: number, top: number, right: number, bottom: number): Rect {
  const a = placed(frame, left, top), b = placed(frame, right, bottom);
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

/** How a thing lies on the outermost board, given how it lies on its own. */
function within(outer: Orientation, inner: Orientation): Orientation {
  const { rotation, mirror } = outer.mirror ? mirrored(inner) : inner;
  return { rotation: (rotation + outer.rotation) % 4 as Orientation["rotation"], mirror };
}

function addBoard(scene: Scene, sight: Sight, frame: Frame): void {
  const showsOwn = frame.depth > 0 || !sight.insidesOnly;
  if (showsOwn) addWires(scene, sight, frame);
  for (const instance of frame.circuit.instances) {
    if (!showsOwn && !opens(sight, frame, instance)) continue;
    const { x, y, width, height } = instance.rect, id = instance.placement.componentId;
    const rect = placedRect(frame, x * CELL, y * CELL, (x + width) * CELL, (y + height) * CELL);
    if (!overlaps(rect, sight.window)) continue;
    if (isRelay(id)) scene.relays.push(seenRelay(sight, frame, instance, rect));
    else if (id === "one") scene.ones.push({ x: rect.x + HALF, y: rect.y + HALF });
    else if (id === "split") scene.splits.push(rect);
    else addPart(scene, sight, frame, instance, rect);
  }
}

const opens = ({ opening, pixelsPerCell }: Sight, { depth }: Frame, { inside, rect }: Instance): boolean =>
  inside !== undefined && isOpen(rect, opening, pixelsPerCell, depth);

function seenTerminals(frame: Frame, { terminals, inside }: Instance): SeenTerminal[] {
  return terminals.map(({ x, y, side, pin }) => {
    const corner = placedRect(frame, x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL);
    return {
      x: corner.x / CELL,
      y: corner.y / CELL,
      side: orientSide(side, frame.orientation),
      name: pin.name,
      drivesZero: pin.dir === "out" && frame.depth === 0
        ? outputsThatDriveZero(inside!.circuit).has(pin.name)
        : undefined,
    };
  });
}

function addPart(scene: Scene, sight: Sight, frame: Frame, part: Instance, rect: Rect): void {
  const { inside } = part, { depth } = frame, { pixelsPerCell } = sight;
  const seen: Case = {
    x: rect.x,
    y: rect.y,
    width: rect.width,
    height: rect.height,
    depth,
    isOpen: opens(sight, frame, part),
  };
  scene.cases.push(seen);
  if (Math.min(part.rect.width, part.rect.height) * pixelsPerCell >= NAMED) {
    seen.name = withoutSize(nameOnPart(frame.circuit, part));
  }
  if (!inside || !seen.isOpen) return;
  if (pixelsPerCell >= (depth ? TERMINALS_WITHIN : TERMINALS)) seen.terminals = seenTerminals(frame, part);
  const orientation = within(frame.orientation, part.placement), { width, height } = part.outline;
  const fromCentre = orientCell({ x: -width * HALF, y: -height * HALF }, POINT, orientation);
  // Listing a part's nets takes memory, so an unpowered picture doesn't ask for them.
  const nets = sight.levels && inside.nets;
  addBoard(scene, sight, {
    circuit: inside.circuit,
    orientation,
    origin: { x: rect.x + rect.width / 2 + fromCentre.x, y: rect.y + rect.height / 2 + fromCentre.y },
    depth: frame.depth + 1,
    outerNet: (net) => frame.outerNet(nets![net]),
  });
}

function seenRelay({ levels, swing }: Sight, frame: Frame, relay: Instance, rect: Rect): SeenRelay {
  const [coil, input] = relay.terminals, isDefaultOn = relay.placement.componentId === "relay-on";
  const isOn = (conductor: number, under?: Uint8Array): boolean =>
    under !== undefined && isHigh(under[frame.outerNet(frame.circuit.netsOf(conductor)[0])]);
  const isEnergised = isOn(coil.conductor, levels),
    isMoving = swing && isOn(coil.conductor, swing.from) !== isEnergised;
  const travelled = isMoving ? swing.progress : 1,
    { rotation, mirror } = within(frame.orientation, relay.placement);
  return {
    x: rect.x + HALF,
    y: rect.y + HALF,
    rotation,
    mirror,
    isDefaultOn,
    isEnergised,
    isLive: isOn(input.conductor, levels),
    openness: isEnergised === isDefaultOn ? travelled : 1 - travelled,
  };
}

function addWires(scene: Scene, { levels, window }: Sight, frame: Frame): void {
  const { circuit } = frame, { ends, first } = strokesOf(circuit), near = padded(window, HALF);
  const bundles = circuit.wiring.conductorWidths.map((width, conductor) => {
    let strongest = 0, value = 0, longest: Rect | undefined;
    for (let lane = 0; levels && lane < width; lane++) {
      const level = levels[frame.outerNet(circuit.netsOf(conductor)[lane])];
      strongest = Math.max(strongest, level);
      if (isHigh(level)) value += 2 ** lane;
    }
    const level = levels ? nameOfLevel(strongest) : "unpowered";
    const bundle = scene.bundles[2 * LEVELS.indexOf(level) + (width > 1 ? 1 : 0)];
    for (let i = first[conductor]; i < first[conductor + 1]; i += 4) {
      const stroke = placedRect(frame, ends[i], ends[i + 1], ends[i + 2], ends[i + 3]);
      if (!overlaps(stroke, near)) continue;
      bundle.strokes.push(stroke.x, stroke.y, stroke.x + stroke.width, stroke.y + stroke.height);
      if (stroke.width + stroke.height > (longest ? longest.width + longest.height : LABELLED_LENGTH)) {
        longest = stroke;
      }
    }
    if (longest && width > 1 && (level === "high" || level === "low")) {
      scene.busValues.push({ x: longest.x + longest.width / 2, y: longest.y + longest.height / 2, value });
    }
    return bundle;
  });
  for (const { x, y, sides, conductor } of circuit.wiring.segments) {
    if (sides.length <= 2) continue;
    const joint = placed(frame, x * CELL + HALF, y * CELL + HALF);
    if (overlaps({ ...joint, ...POINT }, near)) bundles[conductor].joints.push(joint.x, joint.y);
  }
}
