import type * as en from "../en/standings.ts";

export const headings: typeof en.headings = {
  rank: "順位",
  entrant: "参加者",
  measures: { cleared: "クリア数", area: "合計面積", par: "パー比", relays: "リレー数" },
  decidedBy: "決め手",
  notes: "備考",
  rulesVersion: "ルールの版",
};

export const notes: typeof en.notes = {
  failed: (stage, area, verdict) => `${stage}（${area} マス）は不合格です（${verdict}）。`,
  notProved: (stage) => `${stage} はテストに合格していますが、証明はできていません。`,
  published: (stage) => `${stage} は、公開されているボードと同じです。`,
  alike: (stage, entrants) => `${stage} は、${entrants.join("、")} のボードと同じです。`,
};

export const unsolved: typeof en.unsolved =
  "未クリアのステージは、そのステージで許される最大のボードとして数えます。";

export const page: typeof en.page = {
  about:
    "授業や大会の順位をつけます。参加者がエクスポートしたファイルを、ステージパックや保存した順位ルールと一緒にドロップしてください。ボードはすべてここで判定し直します。あなたのライブラリには影響しません。",
  addFiles: "ファイルを追加",
  empty: "参加者はまだいません。ファイルは、各自がライブラリのページからエクスポートできます。",
  judging: (done, of) => `判定中（${done + 1} / ${of}）`,
  notKept: "この大会を保存できませんでした。再読み込みすると消えてしまいます。",
  tie: "同点",
  ofWhichCleared: (area) => `うちクリア分 ${area.toLocaleString("ja")}`,
  rulesVersion: (version) => `ルール第 ${version} 版で判定しました。`,
  csv: "CSV をエクスポート",
  display: "プロジェクター表示",
  fullScreen: "全画面",
  clear: "新しい大会",
  confirmClear: "ファイル、名前、順位ルールをすべて消去します。参加者の手元のファイルには影響しません。",
  files: "ファイル",
  aboutFiles: "2 つのファイルに同じ名前をつけると、1 人の参加者としてまとめます。",
  entrantOf: (file) => `${file} の参加者名`,
  removeFile: (file) => `${file} を外す`,
  rule: "順位ルール",
  measures: "比べる項目（上から順に）",
  earlier: (measure) => `${measure}を先に比べる`,
  stages: "対象のステージ",
  saveRule: "ルールを保存",
  byStage: "ステージ別",
  stage: "ステージ",
  nobody: "このステージをクリアした人はいません。",
  histogram: (entries) => `${entries} 件の面積のヒストグラム`,
  reveal: "プロジェクターに映す",
  hide: "プロジェクターから消す",
};
