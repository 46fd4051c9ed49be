/** The chapters after the CPU, on the stage list. */
export const extras = {
  optional: "Optional",
  aboutTricks: "Small stages that each teach one way to save area. Use the trick to reach par.",
  aboutBonus: "Five more stages, from a majority vote to a shift register.",
};

export const page = {
  about:
    "Stages made by players and teachers. They play just like the others. Add a pack from a file or a link, or make your own.",
  add: "Add a pack",
  make: "Make a stage",
  empty: "You have no packs yet. The bonus pack is already on the stage list.",
  remove: "Remove the pack",
  confirmRemove: "The parts and drafts that you made for it stay in your library.",
  notAPack: "The file holds no stage pack.",
  addAndPlay: "Add this pack and play",
};

export const maker = {
  pack: "Pack",
  packName: "Name of the pack",
  newPack: "A new pack",
  name: "Name of the stage",
  task: "Task",
  source: "Its tests come from",
  byHand: "A table that I fill in",
  openWorkbench: "The workbench as it is now",
  aboutCapture:
    "The tests are what this circuit does, and its area is the par. The board travels with the stage, so players can look at it.",
  inputs: "Inputs",
  outputs: "Outputs",
  aboutPins: "Names parted by spaces, with :8 after a bus.",
  maxSide: "Longest side allowed",
  aboutGrid: "Click an output to change it. A dash means that it doesn’t matter.",
  rows: "Rows",
  aboutRows:
    "A row is input bits, >, and output bits, as in 0 1 - > 1. A dash means either. For memory, write the steps from power-on, with an empty line between runs.",
  asText: "Write the rows as text",
  hasMemory: "The rows are steps in time, not a truth table",
  create: "Create the stage",
};
