// `npm run mutate`: see docs/strength.md.
import { Command, Option } from "commander";
import { lookupIn } from "../../lib/game/model.ts";
import { Specification } from "../../lib/game/stage.ts";
import { readFixture } from "../../lib/game/testing/fixtures.ts";
import { judgeRelays } from "../../lib/game/testing/netlists.ts";
import { findStage } from "../../stages/index.ts";
import { REFERENCES } from "../../stages/references.ts";
import { parseCount } from "../arguments.ts";
import { MUTATIONS } from "./mutants.ts";
import { membersOf, SLY_FAMILIES } from "./sly-boards.ts";
import { isSettled, type Selection, type Trial, tryMutants } from "./trial.ts";

const PARTS = [...readFixture("large").parts, ...REFERENCES], lookup = lookupIn(PARTS);
const FATES: Trial["kind"][] = ["fails", "exhausted", "same", "differs", "unproved"];

/** Prints what became of a board's mutants, and says whether all were settled. */
function mutate(id: string, selection: Selection): boolean {
  const { stageId, design } = lookup(id)!, stage = findStage(stageId)!;
  const { inputs } = new Specification(stage), trials: Trial[] = [];
  for (const trial of tryMutants(stage, design, lookup, selection)) {
    trials.push(trial);
    if (trial.kind === "fails" || trial.kind === "exhausted") continue;
    console.log(`  ${id}, ${trial.mutation} at ${trial.place}: ${trial.kind}`);
    if (trial.kind !== "differs") continue;
    for (const step of trial.run) console.log(`    ${JSON.stringify(inputs.unpack(step))}`);
  }
  for (const [mutation, group] of Map.groupBy(trials, (trial) => trial.mutation)) {
    const counts = FATES.map((fate) => `${fate} ${group.filter(({ kind }) => kind === fate).length}`);
    console.log(`${id}, ${mutation}: ${group.length} mutants, ${counts.join(", ")}`);
  }
  return trials.every(isSettled);
}

/** Prints the sly boards that pass, and says whether none did. */
function trySlyBoards({ sample, seed }: Selection): boolean {
  return SLY_FAMILIES.map((family) => {
    const members = membersOf(family, sample, seed);
    const passing = members.filter((n) => judgeRelays(family.spec, family.board(n)).verdict === "pass");
    console.log(`${family.name}: ${members.length} boards, ${passing.length} pass`, ...passing);
    return passing.length === 0;
  }).every(Boolean);
}

const program = new Command("npm run mutate --")
  .description("Break boards in small ways: each mutant must fail, or be proved to behave the same.")
  .argument("[boards...]", `any of ${PARTS.map(({ id }) => id).join(", ")}`, ["cpu"])
  .addOption(new Option("--mutations <kinds...>", "only these mutations").choices(MUTATIONS))
  .option("--sample <count>", "at most this many of each mutation or family", parseCount)
  .option("--seed <number>", "which sample", parseCount)
  .option("--sly", "try the sly boards in place of mutants");

program.action((ids: string[], options: Selection & { sly?: boolean }) => {
  const unknown = ids.find((id) => !lookup(id));
  if (unknown !== undefined) program.error(`There is no board "${unknown}". --help lists them.`);
  const settled = options.sly ? trySlyBoards(options) : ids.map((id) => mutate(id, options)).every(Boolean);
  Deno.exitCode = settled ? 0 : 1;
}).parse(Deno.args, { from: "user" });
