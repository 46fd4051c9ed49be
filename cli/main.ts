import process from "node:process";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAsm } from "./commands/asm.ts";
import { addRebuild } from "./commands/rebuild.ts";
import { addRun } from "./commands/run.ts";
import { addDraw } from "./commands/draw.ts";
import { addReferences } from "./commands/references.ts";
import { addServe } from "./commands/serve.ts";
import { addStandings } from "./commands/standings.ts";
import { addVerify } from "./commands/verify.ts";
import { CommandError, EXIT_TROUBLE } from "./exit.ts";
import { printTrouble } from "./terminal.ts";

const program = new Command("relay-cpu")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

for (
  const addCommand of [addVerify, addRebuild, addStandings, addDraw, addRun, addAsm, addReferences, addServe]
) {
  addCommand(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message, but would exit with the code of a failed part.
    process.exitCode = error.exitCode && EXIT_TROUBLE;
  } else {
    if (error instanceof CommandError) printTrouble(error.message);
    else console.error(error);
    process.exitCode = EXIT_TROUBLE;
  }
}
