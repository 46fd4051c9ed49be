import type * as en from "../en/naming.ts";

export const naming: typeof en.naming = {
  namePart: "この部品に名前を付ける",
  nameWire: "この配線に名前を付ける",
};

export const palette: typeof en.palette = {
  otherParts: "そのほかの部品",
  variants: (n, part) => `「${part}」と同じ種類の部品をあと ${n} 個表示`,
  fewer: "折りたたむ",
};
