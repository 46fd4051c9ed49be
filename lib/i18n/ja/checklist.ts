import type * as en from "../en/checklist.ts";

export const checklist: typeof en.checklist = {
  title: "1 つずつ動かそう",
  works: "できた",
  notYet: "まだ",
  program: "このプログラムで試せます。行を押すと、ボードがそこまで動きます。",
  examples: "行を押すと、ボードで試せます。",
  hint: (n, of) => `この項目のヒント（${n}/${of}）`,
  piece: "この項目の回路図",
  aboutPiece: "この項目に関わる部分だけの図です。前の項目で置いた部品はそのまま使います。",
  firstFailing: (title) => `次の項目：${title}`,
  allButVerdict: "どの項目も単独では動きますが、長いテストにはまだ通りません。「なぜ？」で原因を見られます。",
};
