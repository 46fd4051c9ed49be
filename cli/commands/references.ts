import type { Command } from "commander";
import { makeSave } from "../../lib/save/make-file.ts";
import { asBorrowed } from "../../lib/save/save.ts";
import { OUR_BOARDS } from "../../stages/middle.ts";

export function addReferences(program: Command): void {
  program.command("references")
    .description(
      "print a save that holds the par and record board of every stage, and our boards between them",
    )
    .action(() => console.log(makeSave(asBorrowed(OUR_BOARDS), new Map())));
}
