// Each solves a stage from its blank board, as a player would.
import type { Player } from "./player.ts";

export async function solveNot(player: Player): Promise<void> {
  await player.skipTutorial();
  await player.place(/Constant/, [0, 0]);
  await player.place(/default on/, [1, 0]);
  await player.drag([-1, 1], [-1, -1], [1, -1]);
  await player.drag([5, 1], [5, 0]);
  await player.drag([5, 3], [2, 1]);
}

export async function solveAnd(player: Player): Promise<void> {
  await player.place(/default off/, [0, 0]);
  await player.drag([-1, 1], [-1, -1], [0, -1]);
  await player.drag([-1, 3], [-1, 0]);
  await player.drag([5, 2], [5, 0]);
  await player.drag([5, 5], [1, 1]);
}

export async function solveXor(player: Player): Promise<void> {
  await player.drag([7, 5], [4, 3]);
  await player.drag([4, 2], [4, 0]);
  await player.drag([-1, 2], [-1, 3], [4, 1]);
  await player.place(/Constant/, [0, 0]);
  await player.place(/Constant/, [0, 2]);
  await player.place(/default off/, [1, 0], "f");
  await player.place(/default on/, [2, 0], "f");
  await player.place(/default on/, [1, 2]);
  await player.place(/default off/, [2, 2]);
  await player.drag([-1, 1], [1, 1], [1, 0]);
  await player.drag([1, 1], [1, 2]);
  await player.drag([4, 1], [2, 1], [2, 0]);
  await player.drag([2, 1], [2, 2]);
  await player.drag([2, 2], [3, 2], [3, 0], [4, 0]);
  await player.drag([2, 0], [3, 0]);
}

/** Needs the parts that `solveAnd` and `solveXor` make. */
export async function solveHalfAdder(player: Player): Promise<void> {
  await player.place(/^XOR 4×3/, [4.5, 2]);
  await player.place(/^AND 1×1/, [4, 6]);
  await player.drag([-1, 2], [3, 2]);
  await player.drag([1, 2], [1, 4], [4, 4], [4, 6]);
  await player.drag([-1, 6], [4, 6]);
  await player.drag([2, 6], [2, 5], [7, 5], [7, 2], [6, 2]);
  await player.drag([6, 1], [9, 1], [9, 2], [10, 2]);
  await player.drag([4, 6], [10, 6]);
}
