import type { Size } from "../../game/model.ts";

export const verdicts = {
  pass: "Pass",
  "wrong-output": "Wrong output",
  short: "Short",
  oscillation: "Oscillation",
  invalid: "Invalid",
  untested: "Untested",
};

export const primitives = {
  "relay-on": { name: "Relay, default on", about: "Passes, unless its coil is 1" },
  "relay-off": { name: "Relay, default off", about: "Passes while its coil is 1" },
  one: { name: "Constant 1", about: "Gives 1 on all four sides" },
  split: { name: "Bus split", about: "A bus to 8 wires, or back" },
};

export const board = {
  label: ({ width, height }: Size): string => `Board, ${width} by ${height} cells`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the board",
};

export const commands = {
  wire: "Wire",
  bus: "Bus",
  erase: "Erase",
  select: "Select",
  turn: "Turn",
  mirror: "Mirror",
  remove: "Delete",
  undo: "Undo",
  redo: "Redo",
};

export const toolTips = {
  wire: "Drag to draw a wire, or along one to erase it. Drag pins and edges to move them.",
  bus: "Drag to draw a bus of 8 lanes, or along one to erase it.",
  erase: "Drag over wires and parts to remove them.",
  select: "Drag a part to move it, or drag a box round several things.",
  place: "Choose a cell to place it. Things that touch are connected.",
};

export const refusals = {
  "in-the-way": (): string => "What is marked is in the way. Move or erase it first.",
  "off-board": (): string => "It doesn’t fit. Make the board larger first.",
  "bus-meets-single": (): string => "A bus can’t join a single wire. Put a bus split between them.",
  "no-room-for-pins": (): string => "The border would have no room for all the pins.",
  "size-limit": (limit: number): string => `This board can be from 1 to ${limit} cells a side.`,
};

export const play = {
  task: "Task",
  parts: "Parts",
  tests: "Tests",
  board: "Board",
  tools: "Tools",
  score: "Score",
  primitives: "Primitives",
  noParts: "Boards that you register appear here, ready to build with.",
  previousStage: "Previous stage",
  nextStage: "Next stage",
  next: (stage: string): string => `Next: ${stage}`,
  unknownStage: (id: string): string => `There is no stage called “${id}”.`,
  width: { label: "Width", less: "Narrower", more: "Wider" },
  height: { label: "Height", less: "Shorter", more: "Taller" },
  liveCircuit: "Live circuit",
  powerCycle: "Power off and on",
  stepClock: "One clock cycle",
  runClock: "Run the clock",
  stopClock: "Stop the clock",
  byteHelp: "A number from −128 to 255, or like 0x2A or 0b101010",
  blank: "Nothing built yet",
  why: "Why?",
  findingCause: "Fails. Finding why…",
  checking: "Checking…",
  result: "Result",
  showStep: (step: number, result: string): string => `Show step ${step} on the board. ${result}`,
  register: "Register as part",
  isRegistered: "Registered",
};

export const registered = {
  cleared: "Stage cleared",
  newBest: "A new best",
  atPar: "Right on par!",
  underPar: "Under par!",
  added: "Added to your library",
  notOwn: "This is a copy of a board that isn’t yours. It counts as your own once you make it smaller.",
  againstPar: (over: number, par: number): string =>
    over > 0
      ? `Par is ${par}. Every cell that you save here is saved again wherever you use this part.`
      : over === 0
      ? "Not a cell over."
      : `That is ${-over} under the par of ${par}.`,
  keepSqueezing: "Keep squeezing",
};

export const drafts = {
  title: "Drafts",
  about: "Each draft saves itself. Make another to try an idea without losing the board that works.",
  name: "Name of this draft",
  unnamed: "Unnamed draft",
  numbered: (n: number): string => `Draft ${n}`,
  open: "Open",
  isOpen: "In use",
  remove: "Delete this draft",
  deleted: "The draft was deleted.",
  blank: "New blank draft",
  duplicate: "Duplicate this one",
};
