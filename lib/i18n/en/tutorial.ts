import type { Advice } from "../../editor/tutorial.ts";

const advice: Record<Advice, string> = {
  takeConstant: "`out` needs a 1 from somewhere. Choose Constant 1 from the parts.",
  placeConstant: "Put it on the board. The bottom left corner is a good place.",
  takeRelay: "A relay is a switch that a signal works. Choose “Relay, default on” from the parts.",
  turnRelay: "The relay’s arrow is its way out. Press Turn until it points right, towards `out`.",
  placeRelay: "That’s it. Put it in the middle of the board.",
  otherRelay: "That relay passes while its coil is 1. NOT needs the opposite: choose “Relay, default on”.",
  turnPlaced: "The arrow should point right. Press the relay on the board, and then Turn.",
  wireConstant: "Choose Wire, and drag from the 1 into the back of the relay, opposite its arrow.",
  wireCoil: "Now drag a wire from the pin `a` into the relay’s coil, on its zigzag side.",
  wireOutput: "Last, drag a wire from the relay’s arrow to the pin `out`.",
  askWhy: "All three are joined, but so is something else. Press Why? to see it, or undo.",
  flip: "It passes! Press `a` to flip it, and watch the relay switch `out`.",
  squeeze: "Your score is the board’s area, and less is better. Choose Squeeze.",
  trim: "Press Trim all to drop the shaded rows and columns. If none is shaded, move things closer.",
  register: "Smaller! Register it as a part of this size, or drag parts and pins closer and trim again.",
};

export const tutorial = { advice, skip: "Skip", replay: "Replay the tutorial" };
