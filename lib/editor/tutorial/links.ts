// A NOT gate is a constant, a relay and three links. This reads which links a board has, and plans the rest together,
// so that no wire is advised that would shut out a later one.
import { cellKey, type Design, type Point, samePoint } from "../../game/model.ts";
import { wire } from "../../game/wiring.ts";
import { type EditContext, Refusal, withCells } from "../edit.ts";
import { findRoute } from "../route.ts";
import { stroke } from "../stroke.ts";
import { type End, endOfPin, Survey } from "../survey.ts";
import type { Step } from "./step.ts";

type Joined = End & { conductor: number };

interface Link {
  advice: "wireConstant" | "wireCoil" | "wireOutput";
  from: Joined[];
  to: Joined[];
}

export interface Links {
  missing: Link[];
  /** The wire cells of each link that is made. */
  made: Point[][];
  /** The wire cells that belong to no link that is made. */
  stray: Point[];
  /** The wire cells that join one link to another. */
  mixed: Point[];
  /** Whether the links are kept apart, and nothing is malformed. */
  isClean: boolean;
}

/** The board must hold one constant, one default-on relay and the stage's two pins. */
export function linksOn(design: Design, context: EditContext): Links {
  const { placed, pins, segments, problems } = wire(design, context.parts);
  const terminalsOf = (id: string) =>
    placed.filter(({ placement }) => placement.componentId === id).flatMap(({ terminals }) => terminals);
  const relay = (name: string): Joined[] => terminalsOf("relay-on").filter(({ pin }) => pin.name === name);
  const border = (name: string): Joined[] =>
    pins.filter(({ pin }) => pin.name === name)
      .map(({ pin, conductor }) => ({ ...endOfPin(design, pin), conductor }));
  const links: Link[] = [
    { advice: "wireConstant", from: terminalsOf("one"), to: relay("in") },
    { advice: "wireCoil", from: border("a"), to: relay("c") },
    { advice: "wireOutput", from: relay("out"), to: border("out") },
  ];

  const touches = (ends: Joined[], conductor: number): boolean =>
    ends.some((end) => end.conductor === conductor);
  const isMixed = (conductor: number): boolean =>
    links.filter(({ from, to }) => touches([...from, ...to], conductor)).length > 1;
  const isMade = ({ from, to }: Link): boolean => to.some(({ conductor }) => touches(from, conductor));
  const made = links.filter(isMade).map(({ to }) => segments.filter((it) => touches(to, it.conductor)));
  return {
    missing: links.filter((link) => !isMade(link)),
    made,
    stray: segments.filter((cell) => !made.flat().some((other) => samePoint(cell, other))),
    mixed: segments.filter(({ conductor }) => isMixed(conductor)),
    isClean: !problems.length &&
      !links.some(({ from, to }) => [...from, ...to].some(({ conductor }) => isMixed(conductor))),
  };
}

export function withoutWires(design: Design, cells: Point[]): Design {
  return withCells(design, new Map(cells.map((cell) => [cellKey(cell), undefined])));
}

/** Strokes that make all the missing links, in an order that works. One may go over a wire that was left half drawn. */
export function planWires(design: Design, context: EditContext): Step[] | undefined {
  const { missing, stray, isClean } = linksOn(design, context);
  if (!isClean) return undefined;
  if (!missing.length) return [];
  const tidied = new Survey(withoutWires(design, stray), context);
  for (const { advice, from, to } of missing) {
    const path = findRoute(tidied, from, to), drawn = path && stroke(new Survey(design, context), path, 1);
    if (!drawn || drawn instanceof Refusal) continue;
    const next = withCells(design, drawn);
    if (linksOn(next, context).missing.length >= missing.length) continue;
    const rest = planWires(next, context);
    if (rest) return [{ advice, tool: "wire", path }, ...rest];
  }
}

/** Whether the parts and pins are so placed that they can be linked, whatever wires are there now. */
export const canBeWired = (design: Design, context: EditContext): boolean =>
  planWires({ ...design, cells: {} }, context) !== undefined;
