import process from "node:process";
import { type Command, InvalidArgumentError, program } from "commander";
import { makeBoardText } from "../../lib/game/board-text.ts";
import type { Design, Size } from "../../lib/game/model.ts";
import { Random } from "../../lib/game/random.ts";
import { Specification, type Stage } from "../../lib/game/stage.ts";
import { judge } from "../../lib/game/testing/boards.ts";
import { findStage } from "../../stages/index.ts";
import { parseCount } from "../arguments.ts";
import { describe, listCircuits } from "./circuits.ts";
import { type Answer, cadical } from "./cnf.ts";
import { place } from "./place.ts";
import { largestShapesBelow, synthesise } from "./synthesise.ts";

function parseStage(id: string): Stage {
  const stage = findStage(id);
  if (stage && [...stage.inputs, ...stage.outputs].every((pin) => pin.width !== 8)) return stage;
  throw new InvalidArgumentError("It is not the id of a single-bit stage.");
}

function parsePositive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It is not a number above 0.");
}

function parseShapes(text: string): Size[] {
  return text.split(",").map((shape) => {
    const [, width, height] = /^([1-9]\d?)x([1-9]\d?)$/.exec(shape) ?? [];
    if (!width) throw new InvalidArgumentError("Shapes are written like 5x3 or 5x3,7x2.");
    return { width: +width, height: +height };
  });
}

/** Runs the search of one shape, and prints how it ended. */
function attempt(stage: Stage, { width, height }: Size, search: () => Answer<Design>): Answer<Design> {
  const start = Date.now(), answer = search(), seconds = ((Date.now() - start) / 1000).toFixed(1);
  console.error(
    `${stage.id} ${width}x${height}: ${typeof answer === "string" ? answer : "found"}, ${seconds} s`,
  );
  if (typeof answer === "string") return answer;
  const { verdict } = judge(stage, answer);
  console.log(makeBoardText(answer, () => undefined));
  if (verdict !== "pass") program.error(`The search is at fault: this board's verdict is ${verdict}.`);
  return answer;
}

const command = (name: string, description: string): Command =>
  program.command(name).description(description).argument("<stage>", "a single-bit stage", parseStage)
    .option("--seed <n>", "for the solver and the walk", parseCount, 1);
const solverCommand = (name: string, description: string): Command =>
  command(name, description)
    .option("--rounds <n>", "the most rounds in a step, the quiet one included", parseCount, 8)
    .option("--seconds <n>", "when to give up on one shape", parseCount, 60);

program.name("npm run search --").description("Searches for the smallest boards. See docs/search.md.");

solverCommand("find", "ask the solver for a board").argument("<shapes>", "such as 3x3,4x2", parseShapes)
  .action((stage: Stage, shapes: Size[], { seed, seconds, rounds }) => {
    const isFound = shapes.some((size) =>
      typeof attempt(stage, size, () => synthesise(stage, size, rounds, cadical(seed, seconds))) !== "string"
    );
    process.exitCode = isFound ? 0 : 1;
  });

solverCommand("refute", "show that no board has a smaller area").argument(
  "<area>",
  "the area to stay below",
  parseCount,
)
  .action((stage: Stage, area: number, { seed, seconds, rounds }) => {
    const isRefuted = largestShapesBelow(area).every((size) =>
      attempt(stage, size, () => synthesise(stage, size, rounds, cadical(seed, seconds))) === "refuted"
    );
    process.exitCode = isRefuted ? 0 : 1;
  });

command("place", "list small circuits, and place each").argument("<shapes>", "such as 5x3,7x2", parseShapes)
  .option("--relays <n>", "in each circuit", parseCount, 4)
  .option("--inner-nets <n>", "the most nets that are not pins", parseCount, 2)
  .option("--moves <n>", "the length of the walk", parseCount, 10_000_000)
  .option("--temperature <t>", "how readily the walk takes a worse circuit", parsePositive, 0.25)
  .action((stage: Stage, shapes: Size[], options) => {
    const spec = new Specification(stage), { seed } = options;
    for (const relays of listCircuits(spec, options, new Random(seed))) {
      console.error(describe(spec, relays));
      for (const size of shapes) {
        const answer = attempt(stage, size, () => place(spec, relays, size) ?? "refuted");
        if (typeof answer !== "string") return;
      }
    }
    process.exitCode = 1;
  });

program.parse(process.argv);
