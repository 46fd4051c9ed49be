import type * as en from "../en/pins.ts";

export const pins: typeof en.pins = {
  makePuzzle: "この回路をステージにする",
  name: "ピンの名前",
  newName: "新しいピン",
  kind: "ピンの種類",
  kinds: { in1: "入力", in8: "入力バス", out1: "出力", out8: "出力バス" },
  add: "ピンを追加",
  remove: (pin) => `ピン ${pin} を削除`,
};
