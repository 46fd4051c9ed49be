import type * as en from "../en/dialogs.ts";

export const help: typeof en.help = {
  aboutSizes:
    "必要な大きさは、使う部品とそのピンの位置で変わります。もう少し広いボードが必要になることもあります。",
  dock: "ボードのそばに出しておく",
  spoiler: "ネタバレ注意",
  spoilerWarning: "この先は完成した答えです。見ても、あなたの下書きはそのまま残ります。",
  show: {
    par: (area) => `パーのボードを見る（${area} マス）`,
    record: (area) => `レコードのボードを見る（${area} マス）`,
  },
  aboutBorrowing:
    "中身を見ずに、パーのボードを部品として借りて先へ進むこともできます。自分のベストにはなりません。",
  borrow: "パーの部品を借りる",
  borrowed: (part) => `${part} を部品に追加しました。`,
  viewerTip: "入力を切り替えて試せます。部品をダブルクリック（ダブルタップ）すると中が見えます。",
};

export const drafts: typeof en.drafts = {
  about: "下書きは自動で保存されます。もう 1 つ作れば、動いているボードを残したまま別の案を試せます。",
  name: "下書きの名前",
  unnamed: "名前のない下書き",
  numbered: (n) => `下書き ${n}`,
  open: "開く",
  isOpen: "編集中",
  remove: "この下書きを削除",
  blank: "白紙から作る",
  duplicate: "今の下書きを複製",
};
