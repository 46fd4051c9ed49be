// What to tell a newcomer next on the first stage. It is read off the board, so any order of work is followed.
import type { Circuit } from "../game/circuit.ts";
import { area } from "../game/model.ts";
import { orientSide } from "../game/orientation.ts";
import type { Tool } from "./tools/tool.ts";

export const LESSONS = ["place", "turn", "wire", "flip", "shrink", "register"] as const;

/** Each piece of advice, and the lesson that it belongs to. */
export const ADVICE = {
  takeConstant: "place",
  placeConstant: "place",
  takeRelay: "turn",
  turnRelay: "turn",
  placeRelay: "turn",
  otherRelay: "turn",
  turnPlaced: "turn",
  wireConstant: "wire",
  wireCoil: "wire",
  wireOutput: "wire",
  askWhy: "wire",
  flip: "flip",
  squeeze: "shrink",
  trim: "shrink",
  register: "register",
} as const satisfies Record<string, typeof LESSONS[number]>;

export type Advice = keyof typeof ADVICE;

export interface Situation {
  circuit: Circuit;
  tool: Tool;
  passes: boolean;
  hasFlipped: boolean;
  /** The area that the board has to get under. */
  startArea: number;
}

export function adviceFor({ circuit, tool, passes, hasFlipped, startArea }: Situation): Advice {
  if (passes) {
    if (!hasFlipped) return "flip";
    if (area(circuit.design) < startArea) return "register";
    return tool.kind === "lines" ? "trim" : "squeeze";
  }
  const held = tool.kind === "place" ? tool.fragment.placements[0] : undefined;
  const { relays, ones, pinNets } = circuit;
  if (!ones.length) return held?.componentId === "one" ? "placeConstant" : "takeConstant";
  const candidates = [...relays.defaultOn.keys()].filter((relay) => relays.defaultOn[relay]);
  if (!candidates.length) {
    if (held?.componentId === "relay-on") return orientSide("e", held) === "e" ? "placeRelay" : "turnRelay";
    return relays.defaultOn.length ? "otherRelay" : "takeRelay";
  }
  const missing = candidates.map((relay): Advice[] => [
    ...ones.includes(relays.in[relay]) ? [] : ["wireConstant" as const],
    ...relays.coil[relay] === pinNets.get("a")?.[0] ? [] : ["wireCoil" as const],
    ...relays.out[relay] === pinNets.get("out")?.[0] ? [] : ["wireOutput" as const],
  ]);
  const [least] = missing.sort((a, b) => a.length - b.length);
  const pointsRight = circuit.design.placements.some((placed) =>
    placed.componentId === "relay-on" && orientSide("e", placed) === "e"
  );
  return least.length === 3 && !pointsRight ? "turnPlaced" : least[0] ?? "askWhy";
}
