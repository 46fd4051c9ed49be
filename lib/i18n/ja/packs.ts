import type * as en from "../en/packs.ts";

export const extras: typeof en.extras = {
  optional: "おまけ",
  aboutTricks: "面積を減らす技を 1 つずつ学ぶ、小さなステージです。技を使うとパーに届きます。",
  aboutBonus: "多数決回路からシフトレジスタまで、追加の 5 ステージです。",
};

export const page: typeof en.page = {
  about:
    "プレイヤーや先生が作ったステージです。通常のステージと同じように遊べます。ファイルやリンクから追加することも、自分で作ることもできます。",
  add: "パックを追加",
  make: "ステージを作る",
  empty: "パックはまだありません。ボーナスパックは、ステージ一覧からそのまま遊べます。",
  remove: "パックを削除",
  confirmRemove: "このパックのために作った部品と下書きは、ライブラリに残ります。",
  notAPack: "このファイルにはステージパックが入っていません。",
  addAndPlay: "このパックを追加して遊ぶ",
};

export const maker: typeof en.maker = {
  pack: "パック",
  packName: "パックの名前",
  newPack: "新しいパック",
  name: "ステージの名前",
  task: "課題",
  source: "テストの作り方",
  byHand: "表を自分で埋める",
  openWorkbench: "今の作業台の回路",
  aboutCapture:
    "この回路の動きがテストに、面積がパーになります。ボードはステージに同梱されるので、プレイヤーも見られます。",
  inputs: "入力",
  outputs: "出力",
  aboutPins: "名前をスペースで区切ります。バスには :8 をつけます。",
  maxSide: "一辺の上限",
  aboutGrid: "出力をクリックすると値が変わります。「-」はどちらでもよいという意味です。",
  rows: "行",
  aboutRows:
    "1 行に「0 1 - > 1」のように、入力のビット、>、出力のビットを書きます。「-」はどちらでもよいという意味です。記憶回路では電源オンからの手順を順に書き、手順どうしは空行で区切ります。",
  asText: "行をテキストで書く",
  hasMemory: "真理値表ではなく、時間順の手順として扱う",
  create: "ステージを作成",
};
