import type * as en from "../en/posting.ts";

export const making: typeof en.making = {
  cancel: "中止",
  failed: "画像を作れませんでした。接続を確かめて、もう一度お試しください。",
};

export const animation: typeof en.animation = {
  working: "アニメーションを作成中",
  make: "アニメーションを作る",
  share: "GIF を共有",
  save: "GIF を保存",
};

export const poster: typeof en.poster = {
  title: "ベストのポスター",
  working: "ポスターを作成中",
  make: "ポスターを作る",
  share: "ポスターを共有",
  save: "ポスターを保存",
  totalArea: "合計面積",
  heading: (first, last) => first === last ? first : `${first} から ${last} まで`,
  about: (boards) => `リレーで組んだ ${boards} 枚のボードを、同じ縮尺で`,
};
