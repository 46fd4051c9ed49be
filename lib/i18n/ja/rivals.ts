import type * as en from "../en/rivals.ts";

export const rival: typeof en.rival = {
  unnamed: "ライバル",
  races: { ahead: "目標", level: "同点", beaten: "勝利" },
  remove: (stage) => `${stage} のライバルを外す`,
  takeOn: (area) => `面積 ${area} に挑戦`,
  about: (stage) => `このボードは合格です。その面積を、ライバルとして ${stage} のカードに残せます。`,
  replaces: (name, area) => `今の「${name}」（${area}）と入れ替わります。`,
  whose: "相手の名前（省略できます）",
  accept: "ライバルにする",
  justPlay: "登録せずに遊ぶ",
};
