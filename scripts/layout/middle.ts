// Makes the boards between par and the record from their recipes: `npm run middle -- STAGE...`.
import { existsSync, writeFileSync } from "node:fs";
import process from "node:process";
import { program } from "commander";
import { makeBoardText, parseBoardText } from "../../lib/game/board-text.ts";
import { Expander } from "../../lib/game/circuit.ts";
import {
  area,
  type BorderPin,
  type Design,
  isVertical,
  type Part,
  type PartLookup,
} from "../../lib/game/model.ts";
import { UPRIGHT } from "../../lib/game/orientation.ts";
import { verify } from "../../lib/game/verify/verify.ts";
import { compactSchematic } from "../../lib/layout/from-schematic.ts";
import { parseSchematic } from "../../lib/schematic/parse.ts";
import { lanesOf } from "../../lib/schematic/schematic.ts";
import { findStage, STAGES } from "../../stages/index.ts";
import type { Recipe, Recipes } from "../../stages/recipe.ts";
import { findReference, partOf } from "../../stages/references.ts";

const SLICES = 8;

const made = new Map<string, Part>();
const parts: PartLookup = (id) => made.get(id) ?? findReference(id);

const fileOf = (stageId: string, name: string): URL =>
  new URL(`../../stages/${stageId}/${name}.ts`, import.meta.url);

function stackOf({ id, width, height, pins }: Part): Design {
  const pinsFor = (pin: BorderPin): BorderPin[] => {
    if (isVertical(pin.side)) return [pin];
    return lanesOf(pin.name).map((name, lane) => ({ ...pin, name, index: lane * height + pin.index }));
  };
  return {
    width,
    height: SLICES * height,
    cells: {},
    placements: Array.from(
      { length: SLICES },
      (_, lane) => ({ componentId: id, x: 0, y: lane * height, ...UPRIGHT }),
    ),
    pins: pins.flatMap(pinsFor),
  };
}

function designOf(recipe: Recipe): Design {
  if ("drawn" in recipe) return parseBoardText(recipe.drawn);
  if ("stackOf" in recipe) return stackOf(parts(recipe.stackOf)!);
  return compactSchematic(parseSchematic(recipe.schematic), parts, recipe.seed ?? 1);
}

/** Writes nothing unless the stage's boards pass. */
async function make(stageId: string): Promise<void> {
  const recipes: Recipes = (await import(fileOf(stageId, "recipes").href)).default;
  let entries = "";
  for (const [id, recipe] of Object.entries(recipes)) {
    const text = makeBoardText(designOf(recipe), parts), part = partOf(id, text);
    made.set(id, part);
    const { verdict } = verify(findStage(part.stageId), new Expander(parts).part(part));
    console.error(`${id} ${part.width}×${part.height} = ${area(part)} ${verdict}`);
    if (verdict !== "pass" && verdict !== "untested") throw new Error(`The verdict of ${id} is ${verdict}.`);
    entries += `  "${id}": \`\n${text.replace(/^/gm, "  ")}\n\`,\n`;
  }
  const head = `// Written by \`npm run middle -- ${stageId}\` from recipes.ts. Don't edit.`;
  writeFileSync(fileOf(stageId, "middle"), `${head}\nexport default {\n${entries}};\n`);
}

async function load(stageId: string): Promise<void> {
  const texts: Record<string, string> = (await import(fileOf(stageId, "middle").href)).default;
  for (const [id, text] of Object.entries(texts)) made.set(id, partOf(id, text));
}

async function run(wanted: string[]): Promise<void> {
  const stageIds = STAGES.map(({ id }) => id).filter((id) => existsSync(fileOf(id, "recipes")));
  const stray = wanted.find((id) => !stageIds.includes(id));
  if (stray) throw new Error(`There is no stages/${stray}/recipes.ts.`);
  for (const id of stageIds) {
    if (!wanted.length || wanted.includes(id)) await make(id);
    else if (existsSync(fileOf(id, "middle"))) await load(id);
  }
}

program.name("npm run middle --").description(
  "Makes the boards between par and the record from their recipes.",
)
  .argument("[stages...]", "the ids of the stages; all that have recipes if none is given")
  .action((wanted) => run(wanted).catch((error: Error) => program.error(error.message)));

await program.parseAsync(process.argv);
