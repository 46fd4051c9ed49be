import type * as en from "../en/help.ts";

export const help: typeof en.help = {
  hint: (n, of) => `ヒント ${n} / ${of}`,
  diagram: "回路図",
  aboutSizes:
    "必要な大きさは、使う部品とそのピンの位置で変わります。もう少し広いボードが必要になることもあります。",
  coil: "コイル",
  dock: "ボードのそばに出しておく",
  showMe: "答えを見る",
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
