import type { Advice } from "../../editor/tutorial/step.ts";

const advice: Record<Advice, string> = {
  startAgain: "There is no easy way on from here. Start again on a fresh board: Undo brings this one back.",
  takeConstant: "`out` needs a 1 from somewhere. Choose Constant 1 from the parts.",
  placeConstant: "Press the marked cell to put it there.",
  takeRelay: "A relay is a switch that a signal works. Choose “Relay, default on” from the parts.",
  turnRelay: "The relay’s arrow is its way out. Press Turn until it points right, towards `out`.",
  placeRelay: "That’s it. Put it on the marked cell.",
  otherRelay: "That relay passes while its coil is 1, and NOT needs the opposite. Choose Erase and press it.",
  extraPart: "One constant and one default-on relay are enough. Choose Erase and press what is marked.",
  turnPlaced: "Wires can’t reach the relay this way round. Choose Select, press the relay, and then Turn.",
  mirrorPlaced: "No wire can reach the coil on this side. Choose Select, press the relay, and then Mirror.",
  makeRoom: "There is no room for the wires. Choose Select, and drag the part along the arrow.",
  wireConstant: "Choose Wire, and trace the dotted line from the 1 into the back of the relay.",
  wireCoil: "With Wire, trace the dotted line from the pin `a` to the coil, the relay’s zigzag side.",
  wireOutput: "With Wire, trace the dotted line from the relay’s arrow to the pin `out`.",
  wrongWire: "The marked wire joins things that must stay apart. Choose Erase and rub it out.",
  wireInTheWay: "The marked wire leaves no way for the next one. Choose Erase and rub it out.",
  flip: "It passes! Press `a` to flip it, and watch `out`. Z, no signal, counts as 0.",
  par: "Your score is the board’s area, and less is better. Par is the area to aim for: here, just 2.",
  moveInput: "Pins move too. Choose Select, and drag `a` along the arrow, in line with the coil.",
  moveOutput: "Choose Select, and drag `out` to the marked place, in line with the relay’s arrow.",
  moveConstant: "Things that touch need no wire. With Select, drag the 1 up against the back of the relay.",
  longWire: "The marked wire takes up room. Choose Erase and rub it out: straight wires are enough.",
  squeeze: "Now most of the board is spare. Choose Squeeze.",
  trim: "The shaded rows and columns can go. Press Trim all.",
  register: "Area 2: that’s par! Press Register as part, and you can build with it in later stages.",
  onward: "That’s par, and you have this part already. Go on to the next stage.",
};

const actions: Partial<Record<Advice, string>> = { par: "Next", startAgain: "Start again" };

export const tutorial = { advice, actions, skip: "Skip", replay: "Replay the tutorial" };
