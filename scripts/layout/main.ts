import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { program } from "commander";
import { makeBoardText, parseBoardText } from "../../lib/game/board-text.ts";
import { Expander } from "../../lib/game/circuit.ts";
import type { Design } from "../../lib/game/model.ts";
import { Random } from "../../lib/game/random.ts";
import { verify } from "../../lib/game/verify/verify.ts";
import { type Effort, layOut, shrink } from "../../lib/layout/annealer/boards.ts";
import { parseSchematic } from "../../lib/schematic/parse.ts";
import { findStage } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { parseWhole } from "../arguments.ts";

/** Where the records' schematics once were. Commands that name them there still work. */
const FORMER_PATH = /^scripts\/layout\/schematics\/([\w-]+)\.ts$/;

interface Options {
  stage?: string;
  shrink?: boolean;
  seed: number;
  sweeps: number;
}

async function firstBoard(
  source: string,
  width: number | undefined,
  height: number | undefined,
  effort: Effort,
): Promise<Design> {
  if (!source.endsWith(".ts")) {
    return findReference(source)?.design ?? parseBoardText(readFileSync(source, "utf8"));
  }
  if (!width || !height) throw new Error("A schematic needs a width and a height.");
  const path = source.replace(FORMER_PATH, "stages/$1/schematic.ts");
  const schematic = parseSchematic((await import(pathToFileURL(path).href)).default);
  return layOut(schematic, { width, height }, findReference, effort);
}

async function run(
  source: string,
  width: number | undefined,
  height: number | undefined,
  options: Options,
): Promise<void> {
  const stage = options.stage === undefined ? undefined : findStage(options.stage);
  if (options.stage && !stage) throw new Error(`There is no stage ${options.stage}.`);
  const print = (design: Design): void => {
    const { verdict } = verify(stage, new Expander(findReference).board(design));
    console.log(`${makeBoardText(design, findReference)}\n`);
    console.error(options.shrink ? `${design.width}×${design.height} ${verdict}` : verdict);
    if (verdict !== "pass" && verdict !== "untested") process.exitCode = 1;
  };
  const effort = { random: new Random(options.seed), sweeps: options.sweeps };
  const design = await firstBoard(source, width, height, effort);
  print(design);
  if (!options.shrink) return;
  for (const smaller of shrink(design, stage, findReference, effort)) print(smaller);
}

program.name("npm run layout --").description("Places and routes a circuit, and prints the board as text.")
  .argument(
    "<source>",
    "a .ts module whose default export is a schematic, a file of board text, or an id such as record:cpu8",
  )
  .argument("[width]", "of the board for a schematic", parseWhole).argument("[height]", "", parseWhole)
  .option("--stage <id>", "verify each board against a stage")
  .option("--shrink", "go on to print ever smaller boards")
  .option("--seed <n>", "of the random moves", parseWhole, 1)
  .option("--sweeps <n>", "how long to anneal", parseWhole, 4000)
  .action((source, width, height, options) =>
    run(source, width, height, options).catch((error: Error) => program.error(error.message))
  );

await program.parseAsync(process.argv);
