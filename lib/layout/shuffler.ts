// Small changes to where things lie, each kept only if the floor, with its wires mended, costs little more.
import { DIRECTION, fitsOnBoard, overlaps, SIDES } from "../game/model.ts";
import { DIRECTION_COUNT, opposite } from "./direction.ts";
import { type Floor, NO_WIRE, STEP } from "./floor.ts";
import type { Mender } from "./mender.ts";
import { cellAt, isPlacement, type Net, rectOf } from "./plan.ts";
import type { Spot } from "./shape.ts";

/** The new spots of some things. */
type Move = Map<number, Spot>;

/** How many things a shift may move. */
const MOST_PUSHED = 4;
/** How far wire is taken up behind a terminal that moves. */
const TRIM = 8;
/** A move isn't routed if it looks dearer than it may be by more than this, or three times this if it may end a clash. */
const DOUBT = 4 * STEP;

export class Shuffler {
  constructor(readonly floor: Floor, readonly mender: Mender, readonly movable: ReadonlySet<number>) {}

  /** Tries one move of a thing. If `staysLegal`, it may add no clash. */
  tryMoving(thing: number, temperature: number, staysLegal: boolean): void {
    const { floor, mender: { effort } } = this;
    effort.work += 10 + (floor.spots.length >> 1);
    const move = this.#draw(thing);
    if (!move || !this.#hasRoom(move)) return;
    const { clashes } = floor, tolerance = effort.tolerance(temperature), limit = floor.cost + tolerance;
    if (this.#lengthening(move) * STEP > tolerance + (staysLegal ? DOUBT : 3 * DOUBT)) return;
    if (this.#make(move, limit) && (!staysLegal || floor.clashes <= clashes)) floor.keep();
    else floor.takeBack();
  }

  /** A quick guess at how much more wire a move needs, from the boxes that hold the ends of its nets. */
  #lengthening(move: Move): number {
    const { spots, plan: { things, nets } } = this.floor;
    let change = 0;
    for (const net of new Set([...move.keys()].flatMap((thing) => things[thing].nets))) {
      change += this.#span(nets[net], (thing) => move.get(thing) ?? spots[thing]);
      change -= this.#span(nets[net], (thing) => spots[thing]);
    }
    return change;
  }

  #span({ terminals }: Net, spotOf: (thing: number) => Spot): number {
    let west = Infinity, north = Infinity, east = -Infinity, south = -Infinity;
    for (const { thing, index } of terminals) {
      const { x, y, pose } = spotOf(thing), end = this.floor.plan.things[thing].shapes[pose].ends[index];
      west = Math.min(west, x + end.x);
      east = Math.max(east, x + end.x);
      north = Math.min(north, y + end.y);
      south = Math.max(south, y + end.y);
    }
    this.mender.effort.work += 1 + (terminals.length >> 1);
    return east - west + south - north;
  }

  /** Lays a net afresh, if that costs no more and adds no clash. */
  tryRerouting(net: number): void {
    const { floor, mender } = this, { clashes, cost: limit } = floor;
    const isLaid = mender.mend(floor, net, { from: NO_WIRE, trim: 0, avoidsClashes: true, limit });
    if (isLaid && floor.clashes <= clashes) floor.keep();
    else floor.takeBack();
  }

  #draw(thing: number): Move | undefined {
    const kind = this.mender.effort.random.below(10);
    if (kind < 4) return this.#shift(thing);
    if (kind < 6) return this.#turn(thing);
    return kind < 9 ? this.#jump(thing) : this.#exchange(thing);
  }

  /** By one cell, pushing what is in the way. */
  #shift(thing: number): Move | undefined {
    const { spots, plan: { things } } = this.floor, move: Move = new Map();
    const { x, y } = DIRECTION[SIDES[this.mender.effort.random.below(DIRECTION_COUNT)]];
    const push = (pushed: number): Move =>
      move.set(pushed, { x: spots[pushed].x + x, y: spots[pushed].y + y, pose: spots[pushed].pose });
    // The map grows while it is walked.
    for (const [pushed, spot] of push(thing)) {
      const rect = rectOf(things[pushed], spot);
      for (let other = 0; other < things.length; other++) {
        if (!move.has(other) && overlaps(rect, rectOf(things[other], spots[other]))) push(other);
      }
      if (move.size > MOST_PUSHED) return undefined;
    }
    return move;
  }

  /** Into another pose, in a corner of its footprint. */
  #turn(thing: number): Move | undefined {
    const { floor } = this, { random } = this.mender.effort, { shapes } = floor.plan.things[thing];
    const at = floor.spots[thing], pose = random.below(shapes.length);
    if (pose === at.pose) return undefined;
    const x = at.x + random.below(2) * (shapes[at.pose].width - shapes[pose].width);
    const y = at.y + random.below(2) * (shapes[at.pose].height - shapes[pose].height);
    return new Map([[thing, { x, y, pose }]]);
  }

  /** To where one of its terminals touches, or nearly touches, another of the same net. */
  #jump(thing: number): Move | undefined {
    const { floor } = this, { random } = this.mender.effort, { shapes, nets } = floor.plan.things[thing];
    if (nets.length === 0) return undefined;
    const index = random.below(nets.length), mate = random.pick(floor.plan.nets[nets[index]].terminals);
    if (mate.thing === thing) return undefined;
    const at = floor.spots[mate.thing], front = floor.shapeOf(mate.thing).ends[mate.index];
    const gap = random.below(3), poses = [...shapes.keys()];
    const facing = poses.filter((pose) => shapes[pose].ends[index].direction === opposite(front.direction));
    const pose = random.pick(gap === 1 ? poses : facing), end = shapes[pose].ends[index];
    const away = DIRECTION[SIDES[front.direction]];
    const x = at.x + front.x + away.x * (gap - 1) - end.x, y = at.y + front.y + away.y * (gap - 1) - end.y;
    return new Map([[thing, { x, y, pose }]]);
  }

  /** With another of the same size. */
  #exchange(thing: number): Move | undefined {
    const { floor } = this, { random } = this.mender.effort, { things } = floor.plan;
    const other = random.below(things.length);
    if (other === thing || !isPlacement(things[other].source)) return undefined;
    const move: Move = new Map();
    for (const [mover, place] of [[thing, other], [other, thing]]) {
      const { width, height } = floor.shapeOf(place), { shapes } = things[mover], at = floor.spots[place];
      const poses = [...shapes.keys()].filter((i) =>
        shapes[i].width === width && shapes[i].height === height
      );
      if (poses.length === 0) return undefined;
      const pose = poses.includes(at.pose) && random.below(2) ? at.pose : random.pick(poses);
      move.set(mover, { x: at.x, y: at.y, pose });
    }
    return move;
  }

  #hasRoom(move: Move): boolean {
    const { floor } = this, { things } = floor.plan;
    for (const [thing, spot] of move) {
      const rect = rectOf(things[thing], spot);
      if (!this.movable.has(thing) || !fitsOnBoard(floor, rect)) return false;
      for (let other = 0; other < things.length; other++) {
        if (other !== thing && overlaps(rect, rectOf(things[other], move.get(other) ?? floor.spots[other]))) {
          return false;
        }
      }
    }
    return true;
  }

  #make(move: Move, limit: number): boolean {
    const { floor, mender } = this, nets = new Set<number>();
    for (const thing of move.keys()) floor.lift(thing);
    for (const [thing, spot] of move) {
      floor.put(thing, spot);
      for (const net of floor.plan.things[thing].nets) nets.add(net);
      const { width, height } = floor.shapeOf(thing);
      for (let y = spot.y; y < spot.y + height; y++) {
        for (let x = spot.x; x < spot.x + width; x++) floor.collectNets(cellAt(floor, x, y), nets);
      }
      mender.effort.work += width * height >> 1;
    }
    const former = Array.from(nets, (net) => ({ net, from: floor.wires[net] }));
    for (const net of nets) floor.setWire(net, NO_WIRE);
    return former.every(({ net, from }) =>
      mender.mend(floor, net, { from, trim: TRIM, avoidsClashes: true, limit })
    );
  }
}
