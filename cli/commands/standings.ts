import { basename } from "node:path";
import process from "node:process";
import { type Command, Option } from "commander";
import { notesOn } from "../../lib/i18n/standings.ts";
import { STANDINGS_TEXT } from "../../lib/i18n/generated/standings.ts";
import { TEXT } from "../../lib/i18n/text.ts";
import { RULES_VERSION } from "../../lib/game/verify/report.ts";
import { parseJson, textOf } from "../../lib/format/json.ts";
import { Assessor, type Result } from "../../lib/standings/assess.ts";
import { makeCsv } from "../../lib/standings/csv.ts";
import { type Entrant, entrantName, type Placing, rank } from "../../lib/standings/rank.ts";
import { defaultRule, ruleOf } from "../../lib/standings/rule.ts";
import { STAGES, TRICKS } from "../../stages/index.ts";
import { stagesOfPacks } from "../../lib/catalogue/of-pack.ts";
import { likenessesOfPublished } from "../../stages/published.ts";
import { CommandError, EXIT_PARTS_FAILED } from "../exit.ts";
import { judgePart, packOption, readPacks } from "../packs.ts";
import { readFile } from "../read-file.ts";
import { readSaveFile, warnOfDamagedParts } from "../read-save.ts";
import { alignColumns, printable, printableJson, printTrouble } from "../terminal.ts";

interface Options {
  rule?: string;
  pack?: string[];
  json?: boolean;
  csv?: boolean;
}

export function addStandings(program: Command): void {
  program.command("standings")
    .description("rank players' exported files")
    .argument("<files...>", "one save for each entrant, who is named after it")
    .option("--rule <file>", "a ranking rule saved from the standings page")
    .addOption(packOption())
    .addOption(new Option("--json", "print {rulesVersion, rule, standings, badFiles}").conflicts("csv"))
    .option("--csv", "print CSV for a spreadsheet")
    .addHelpText("after", "\nExits with 1 when some file can't be read. The others are still ranked.")
    .action(printStandings);
}

async function printStandings(files: string[], options: Options): Promise<void> {
  const packs = await readPacks(options.pack),
    known = new Map([...STAGES, ...TRICKS, ...stagesOfPacks(packs)].map((stage) => [stage.id, stage]));
  const rule = options.rule
    ? await readFile(options.rule, (bytes) => ruleOf(parseJson(textOf(bytes)), (id) => known.has(id)))
    : defaultRule([...known.keys()].filter((id) => !TRICKS.some((trick) => trick.id === id)));
  const stages = [...known.values()].filter(({ id }) => rule.stages.includes(id));

  const assessor = new Assessor(judgePart),
    entrants: Entrant<Result>[] = [],
    badFiles: { file: string; reason: string }[] = [];
  for (const file of files) {
    try {
      const { parts, damage } = await readSaveFile(file);
      warnOfDamagedParts(file, damage);
      entrants.push({
        name: entrantName(basename(file), entrants.map(({ name }) => name)),
        results: await assessor.assess(parts, stages),
      });
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      printTrouble(error.message);
      badFiles.push({ file, reason: error.message.slice(`${file}: `.length) });
      process.exitCode = EXIT_PARTS_FAILED;
    }
  }

  const standings = rank(entrants, rule, stages, likenessesOfPublished(packs)),
    t = STANDINGS_TEXT.en,
    { headings } = t;
  const notes = (placing: Placing): string[] =>
    notesOn(placing, t, TEXT.en.verdicts, (id) => known.get(id)!.name);
  if (options.json) {
    return console.log(printableJson({ rulesVersion: RULES_VERSION, rule, standings, badFiles }));
  }
  if (options.csv) {
    const safe = standings.map((placing) => ({ ...placing, name: printable(placing.name) }));
    const named = stages.map((stage) => ({ ...stage, name: printable(stage.name) }));
    return void process.stdout.write(
      makeCsv(safe, rule, named, headings, (placing) => notes(placing).map(printable)),
    );
  }
  const [head, ...rows] = alignColumns([
    [
      headings.rank,
      ...rule.measures.map((measure) => headings.measures[measure]),
      headings.decidedBy,
      headings.entrant,
    ],
    ...standings.map(({ rank, measures, decidedBy, name }) => [
      `${rank}`,
      ...rule.measures.map((measure) => `${measures[measure]}`),
      decidedBy ? headings.measures[decidedBy] : "",
      name,
    ]),
  ]);
  const body = rows.flatMap((row, i) => [row, ...notes(standings[i]).map((note) => `  ${printable(note)}`)]);
  console.log([head, ...body, "", `${t.unsolved} ${t.page.rulesVersion(RULES_VERSION)}`].join("\n"));
}
