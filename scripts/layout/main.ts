import process from "node:process";
import { pathToFileURL } from "node:url";
import { program } from "commander";
import { makeBoardText } from "../../lib/game/board-text.ts";
import { Expander } from "../../lib/game/circuit.ts";
import { Random } from "../../lib/game/random.ts";
import { verify } from "../../lib/game/verify/verify.ts";
import { findStage } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { anneal } from "./anneal.ts";
import { designOf } from "./design.ts";
import { Layout } from "./layout.ts";
import { problemOf } from "./problem.ts";
import { roughPlacement } from "./rough.ts";
import { parseSchematic } from "./schematic.ts";

const ROUGH_SWEEPS = 3000, STARTS = 20;

program.name("npm run layout --").description("Places and routes a schematic, and prints the board as text.")
  .argument("<schematic>", "a module whose default export is the schematic")
  .argument("<width>", "", Number).argument("<height>", "", Number)
  .option("--stage <id>", "verify the board against a stage")
  .option("--seed <n>", "", Number, 1)
  .option("--sweeps <n>", "how long to anneal", Number, 4000)
  .action(async (file: string, width: number, height: number, { stage, seed, sweeps }) => {
    const schematic = parseSchematic((await import(pathToFileURL(file).href)).default);
    const problem = problemOf(schematic, findReference, { width, height }), random = new Random(seed);
    const isPlaced = problem.things.every((thing) => thing.start);
    for (let start = 0; start < STARTS; start++) {
      const layout = new Layout(
        problem,
        width,
        height,
        roughPlacement(problem, width, height, random, isPlaced ? 0 : ROUGH_SWEEPS),
        8,
      );
      if (!layout.routeAll()) continue;
      if (!anneal(layout, random, { sweeps, hot: 7, cold: 2, fines: [8, 9] })) {
        const { grid } = layout, clashing = [...grid.x.keys()].filter((cell) => grid.clashesIn(cell));
        program.error(
          `Wires still clash at ${clashing.map((cell) => `${grid.x[cell]},${grid.y[cell]}`).join(" ")}.`,
        );
      }
      const design = designOf(layout),
        { verdict } = verify(findStage(stage), new Expander(findReference).board(design));
      console.log(makeBoardText(design, findReference));
      console.error(verdict);
      return;
    }
    program.error("Some terminal is walled in, or faces the border with no pin there.");
  });

await program.parseAsync(process.argv);
