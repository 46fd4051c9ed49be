import type * as en from "../en/datasheet.ts";

export const sheet: typeof en.sheet = {
  title: "データシート",
  titleOf: (part) => `${part} のデータシート`,
  measuring: "測定しています…",
  unmeasured: "この部品は測定できませんでした。",
  proved: "証明済み",
  measured: "実測",
  aboutBasis:
    "「証明済み」は、ルールどおりのどんな操作でも成り立ちます。「実測」は、試した範囲での結果です。",
  none: "なし",
  list: (items) => items.join("、"),
  pinRounds: (pin, n) => `${pin}：${n} ラウンド`,
  perhaps: (pin) => `${pin}（未確認ですが、可能性はあります）`,
  relays: "リレーの数",
  rest: "落ち着くまで",
  atMost: (n) => `${n} ラウンド以内`,
  aboutRest: "1 ラウンドは、信号がリレーを 1 個通る時間です。",
  zero: "0 を出す出力",
  aboutZero: "1 を出している出力とつなぐと、0 とぶつかってショートします。",
  aboutNoZero: "出力は 1 か Z だけなので、ほかの出力とまとめてつなげます。",
  hold: "入力を保つ時間",
  aboutHold:
    "clk が上がったあとも、この間は入力を読み続けます。途中で変わると、違う値を記憶することがあります。",
  answer: "出力が変わり始めるまで",
  aboutAnswer:
    "clk が上がってからの時間です。「入力を保つ時間」がこれ以下の部品なら、同じクロックで後ろにつなげます。",
  glitch: "グリッチ",
  aboutGlitch: "clk が動いたとき、出力が落ち着く前にちらつくことです。ちらつく出力はクロックに向きません。",
};

export const marks: typeof en.marks = {
  zero: "◆ 0 も出す",
  hold: (n) => `入力保持 ${n} ラウンド`,
  glitch: "グリッチ",
};

export const swap: typeof en.swap = {
  "drives-zero": (pins) =>
    `今の部品と違い、${pins} に 0 を出力することがあります。1 とぶつかるとショートします。`,
  "may-drive-zero": (pins) =>
    `今の部品と違い、${pins} に 0 を出力するかもしれません。1 とぶつかるとショートします。`,
  "reads-longer": (pins, now, before) =>
    `clk が上がったあと、${pins} を読み続ける時間が ${before} ラウンドから ${now} ラウンドに延びます。その間に変わると、違う値を記憶することがあります。`,
  glitches: (pins) => `今の部品と違い、${pins} が落ち着く前にちらつきます（グリッチ）。`,
  "answers-sooner": (pins, now, before) =>
    `clk が上がってから ${pins} が変わるまでが、${before} ラウンドから ${now} ラウンドに縮みます。次の部品がまだ読んでいる途中かもしれません。`,
};

export const trouble: typeof en.trouble = {
  part: (name, x, y) => `「${name}」（位置 ${x},${y}）`,
  output: (part, pin) => `${part}の出力 ${pin} `,
  stillReading: (part, pin, after) =>
    `部品${part}がまだ読んでいるうちに、入力 ${pin} が変わりました。clk が上がった${
      after ? ` ${after} ラウンド後` : "のと同じラウンド"
    }です。`,
  readingAdvice:
    "こうした入力を止めておくと、この手順は成功します。入力を保つ時間が短い部品に替えるか（データシートで比べられます）、リレーを挟んで入力を遅らせましょう。",
  glitchAsClock: (part, source) =>
    `部品${part}が、${source ?? "clk "}の一瞬のちらつき（グリッチ）をクロックとして受け取りました。`,
  glitchAdvice:
    "ちらつきを除くと、この手順は成功します。部品にはボードの clk をそのままつなぎ、記憶するかどうかは別の入力で選びましょう。",
  zeroShorts: (part, pin) => `この 0 は、部品${part}の出力 ${pin} から来ています。`,
  zeroAdvice:
    "この 0 がなければ、この配線はショートしません。1 か Z しか出さない部品に替えるか、この出力をほかとつながないようにしましょう。",
};
