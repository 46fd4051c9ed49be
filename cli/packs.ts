import { Option } from "commander";
import { Expander } from "../lib/game/circuit.ts";
import { judge } from "../lib/prove/judge.ts";
import { stageOfPack } from "../lib/packs/behaviour.ts";
import type { Pack } from "../lib/packs/pack.ts";
import { checkBoards, type JudgePart, packOf } from "../lib/packs/read.ts";
import { parseJson, textOf } from "../lib/format/json.ts";
import { findStage } from "../stages/index.ts";
import { readFile } from "./read-file.ts";

export const judgePart: JudgePart = (part, parts, definition) =>
  Promise.resolve(
    judge(
      definition ? stageOfPack(part.stageId, definition) : findStage(part.stageId),
      new Expander(parts).part(part),
    ),
  );

export const packOption = (): Option =>
  new Option("--pack <file>", "a stage pack to judge by as well; may be repeated").argParser((
    path,
    paths: string[] = [],
  ) => [...paths, path]);

export function readPacks(paths: string[] = []): Promise<Pack[]> {
  return Promise.all(paths.map((path) =>
    readFile(path, async (bytes) => {
      const pack = packOf(parseJson(textOf(bytes)));
      await checkBoards(pack, judgePart);
      return pack;
    })
  ));
}
