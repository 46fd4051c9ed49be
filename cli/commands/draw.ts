import type { Command } from "commander";
import { pictureOf } from "../../islands/board/picture.tsx";
import { Expander } from "../../lib/game/circuit.ts";
import { readPart } from "../read-save.ts";

export function addDraw(program: Command): void {
  program.command("draw")
    .description("print a part's board as SVG")
    .argument("<file>", "a save exported from the game")
    .argument("<part>", "the id or name of a part in it")
    .action(async (file: string, wanted: string) => {
      const { part, parts } = await readPart(file, wanted);
      console.log(pictureOf(new Expander(parts).part(part), part.name).svg);
    });
}
