import { count } from "./count.ts";

export const headings = {
  rank: "Rank",
  entrant: "Entrant",
  measures: { cleared: "Stages cleared", area: "Total area", par: "Area ÷ par", relays: "Relays" },
  decidedBy: "Decided by",
  notes: "Notes",
  rulesVersion: "Rules version",
};

export const notes = {
  failed: (stage: string, area: number, verdict: string): string =>
    `${stage} in ${count(area, "cell")} doesn’t pass (${verdict}).`,
  notProved: (stage: string): string => `${stage} is tested, not proved.`,
  published: (stage: string): string => `${stage} is the same as a published board.`,
  alike: (stage: string, entrants: string[]): string =>
    `${stage} is the same as that of ${entrants.join(", ")}.`,
};

export const unsolved: string =
  "An unsolved stage counts as a full board of the largest size that it allows.";

export const page = {
  about:
    "Rank a class or a contest. Drop in the players’ exported files, with any stage packs or a saved rule. Every board is judged again here, and your own library is left alone.",
  addFiles: "Add files",
  empty: "No entrants yet. Players export their files from the library page.",
  judging: (done: number, of: number): string => `Judging file ${done + 1} of ${of}`,
  notKept: "This contest could not be stored, so it won’t survive a reload.",
  tie: "Tie",
  ofWhichCleared: (area: number): string => `${area.toLocaleString("en")} in cleared stages`,
  rulesVersion: (version: number): string => `Judged under version ${version} of the rules.`,
  csv: "Export CSV",
  display: "Projector display",
  fullScreen: "Full screen",
  clear: "New contest",
  confirmClear: "This forgets the files, the names and the rule. The players’ own files are not affected.",
  files: "Files",
  aboutFiles: "Give two files the same name to join them as one entrant.",
  entrantOf: (file: string): string => `Entrant of ${file}`,
  removeFile: (file: string): string => `Remove ${file}`,
  rule: "Ranking rule",
  measures: "Measures, in order",
  earlier: (measure: string): string => `Compare ${measure} earlier`,
  stages: "Stages that count",
  saveRule: "Save the rule",
  byStage: "By stage",
  stage: "Stage",
  nobody: "Nobody has cleared this stage.",
  histogram: (entries: number): string => `Histogram of ${entries} areas`,
  reveal: "Show on the display",
  hide: "Hide from the display",
};
