// Carries probes and trails from a board to its edited self. A wire is known by what it joins: pins by their names, and
// placed things by a pairing of the two boards. So it can be shifted, mirrored or laid afresh and still be the same wire.
import type { Circuit, Instance } from "../game/circuit.ts";
import type { Trail } from "../game/explain/places.ts";
import { labelOf, withLabel } from "../game/labels.ts";
import {
  cellKey,
  cellOutside,
  contains,
  type Design,
  DIRECTION,
  type Point,
  type Side,
} from "../game/model.ts";
import { cellUnder } from "../game/points.ts";
import { pairInstances } from "./pairing.ts";
import { conductorAt, type Probe } from "./probe.ts";

/** One edit, or one undo. */
export class Follower {
  #pairs?: Map<Instance, Instance>;

  constructor(readonly before: Circuit, readonly after: Circuit) {}

  /** Undefined if the part that it led into has gone, or become another. */
  trail(trail: Trail): Trail | undefined {
    if (!trail.length) return trail;
    const old = this.before.instances.find(({ rect }) => contains(rect, trail[0])),
      now = old && this.#heirOf(old);
    if (!now || now.placement.componentId !== old.placement.componentId) return undefined;
    return [{ x: now.rect.x, y: now.rect.y }, ...trail.slice(1)];
  }

  /** A probe whose wire has gone is marked as lost, until an undo brings back the board that it was on. */
  probe(probe: Probe): Probe {
    const { lostFrom, ...spot } = probe;
    if (lostFrom) return isSameBoard(lostFrom, this.after.design) ? spot : probe;
    const trail = this.trail(probe.trail),
      point = probe.trail.length ? probe.point : this.#point(probe.point);
    return trail && point ? { trail, point } : { ...probe, lostFrom: this.before.design };
  }

  #heirOf(instance: Instance): Instance | undefined {
    this.#pairs ??= pairInstances(this.before, this.after);
    return this.#pairs.get(instance);
  }

  #point(point: Point): Point | undefined {
    const { before, after } = this, old = conductorAt(before, point);
    if (old === undefined) return undefined;
    // A terminal that is left by itself is not the wire that used to reach it.
    const wasBare = spotsOn(before, old).length === 1;
    const heirs = this.#atEndsOf(old).filter((heir) => wasBare || spotsOn(after, heir).length > 1);
    if (!heirs.length) return this.#sameCell(point);
    return heirs.includes(conductorAt(after, point) ?? -1) ? point : spotsOn(after, heirs[0])[0];
  }

  /** The conductors that are now at the ends of an old one. What drove it comes first, as a cut wire's signal is there. */
  #atEndsOf(old: number): number[] {
    const atPins = this.before.wiring.pins.filter(({ conductor }) => conductor === old).map(({ pin }) => ({
      drives: pin.dir === "in",
      now: this.after.wiring.pins.find((now) => now.pin.name === pin.name),
    }));
    const atTerminals = this.before.instances.flatMap((instance) =>
      instance.terminals.filter(({ conductor }) => conductor === old).map(({ pin }) => ({
        drives: pin.dir === "out",
        now: this.#heirOf(instance)?.terminals.find((now) => now.pin.name === pin.name),
      }))
    );
    const ends = [...atPins, ...atTerminals].sort((a, b) => Number(b.drives) - Number(a.drives));
    return [...new Set(ends.flatMap(({ now }) => now?.conductor ?? []))];
  }

  /** For a wire that joins nothing. A cell that an edit leaves alone is the same object, even if it has been shifted. */
  #sameCell(point: Point): Point | undefined {
    const from = cellUnder(point), cell = this.before.design.cells[cellKey(from)];
    const places = ({ design, wiring }: Circuit): Point[] =>
      wiring.segments.filter((segment) => design.cells[cellKey(segment)] === cell);
    const were = places(this.before), are = places(this.after);
    const to = were.length === are.length
      ? are[were.findIndex((at) => cellKey(at) === cellKey(from))]
      : undefined;
    if (to) return { x: point.x + to.x - from.x, y: point.y + to.y - from.y };
    // Naming a wire makes a new cell of the one that holds the name.
    const now = this.after.design.cells[cellKey(from)];
    const isRenamed = cell && now && labelOf(cell) !== labelOf(now) &&
      JSON.stringify(withLabel(cell)) === JSON.stringify(withLabel(now));
    return isRenamed ? point : undefined;
  }
}

/** Undo makes a new design out of the old one's own pieces. */
function isSameBoard(a: Design, b: Design): boolean {
  const keys = Object.keys(a.cells);
  return a.placements === b.placements && a.pins === b.pins && keys.length === Object.keys(b.cells).length &&
    keys.every((key) => a.cells[key] === b.cells[key]);
}

/** A point for each cell, pin and terminal of a conductor, at which a probe touches it and no other. */
function spotsOn({ design, wiring }: Circuit, conductor: number): Point[] {
  const isOn = (thing: { conductor: number }): boolean => thing.conductor === conductor;
  const centre = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
  const towards = ({ x, y }: Point, side: Side): Point =>
    centre({ x: x + 0.4 * DIRECTION[side].x, y: y + 0.4 * DIRECTION[side].y });
  return [
    ...wiring.segments.filter(isOn).map((at) => at.crossing ? towards(at, at.sides[0]) : centre(at)),
    ...wiring.pins.filter(isOn).map(({ pin }) => centre(cellOutside(design, pin))),
    ...wiring.placed.flatMap(({ terminals }) => terminals.filter(isOn)).map((at) => towards(at, at.side)),
  ];
}
