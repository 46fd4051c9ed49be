import process from "node:process";
import type { Command } from "commander";
import { isFailure } from "../../lib/game/verify/report.ts";
import { EXIT_PARTS_FAILED } from "../exit.ts";
import { type Judgement, judgeSave } from "../judge.ts";
import { packOption, readPacks } from "../packs.ts";
import { readSaveFile, warnOfDamagedParts } from "../read-save.ts";
import { alignColumns, printable, printableJson } from "../terminal.ts";

export function addVerify(program: Command): void {
  program.command("verify")
    .description("judge every part in a save")
    .argument("<file>", "a save exported from the game")
    .option("--json", "print an array of {id, name, stageId, verdict, area, relays, proved}")
    .addOption(packOption())
    .addHelpText("after", "\nExits with 0 when no part fails, 1 when some do, 2 when the file can't be read.")
    .action(async (file: string, { json, pack }: { json?: boolean; pack?: string[] }) => {
      const save = await readSaveFile(file);
      const judgements = judgeSave(save, await readPacks(pack), { withReasons: !json });
      if (json) warnOfDamagedParts(file, save.damage);
      console.log(json ? printableJson(judgements) : asTable(judgements));
      if (judgements.some(({ verdict }) => isFailure(verdict))) process.exitCode = EXIT_PARTS_FAILED;
    });
}

function asTable(judgements: Judgement[]): string {
  if (!judgements.length) return "The save has no parts.";
  const [header, ...rows] = alignColumns([
    ["VERDICT", "STAGE", "AREA", "RELAYS", "PART"],
    ...judgements.map(({ verdict, stageId, area, relays, name, id }) => [
      verdict,
      stageId,
      String(area),
      String(relays),
      name === id ? name : `${name} (${id})`,
    ]),
  ]);
  const body = judgements.flatMap(({ reasons = [] }, i) => [
    rows[i],
    ...reasons.map((reason) => `  ${printable(reason)}`),
  ]);
  return [header, ...body, "", summary(judgements)].join("\n");
}

function summary(judgements: Judgement[]): string {
  const passed = judgements.filter(({ verdict }) => verdict === "pass").length;
  const failed = judgements.filter(({ verdict }) => isFailure(verdict)).length;
  const untested = judgements.length - passed - failed;
  return `Parts: ${passed} passed, ${failed} failed${untested ? `, ${untested} untested` : ""}.`;
}
