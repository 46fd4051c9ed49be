import type * as en from "../en/computer.ts";

export * from "./examples.ts";

export const mistakes: typeof en.mistakes = {
  "not-a-statement": () =>
    "命令として読めません。D = D + 1、M = D、goto ラベル、if D > 0 goto ラベル、halt のように書いてください。",
  "bad-number": () => "数として読めません。42、0x2A、0b101010 のように書いてください。",
  "bad-value": () => "ここには数か名前を書いてください。+ と - でつなぐこともできます。",
  "out-of-range": ({ value }) => `${value} は 1 バイトに収まりません。使える値は -128〜255 です。`,
  "bad-operation": () =>
    "CPU にこの計算はありません。D、演算子（+ - & | ^）、相手（A、M、数、[番地]）の順に書いてください。",
  "only-d-is-stored": () =>
    "メモリに書けるのは D だけです。値を D に入れてから、M = D か [番地] = D と書いてください。",
  "bad-jump": () =>
    "ジャンプは goto ラベル、または if D > 0 goto ラベル と書きます。D か M を、== != < <= > >= で 0 と比べられます。",
  "jump-on-m": () =>
    "M は A 番地の値ですが、このジャンプでは A を飛び先に使います。先に D = M としてから、D を調べてください。",
  "bad-const": () => "定数は const SIZE = 16 のように書いてください。",
  "unknown-name": ({ name }) =>
    `${name} が定義されていません。行の頭に「${name}:」と書くか、上のほうに const ${name} = … と書いてください。`,
  "repeated-name": ({ name }) =>
    `${name} はすでに定義されています。別の名前にしてください（大文字と小文字は区別しません）。`,
  "reserved-name": ({ name }) => `${name} はレジスタ名か予約語です。別の名前にしてください。`,
  "too-long": () => "ここで 256 命令を超えます。プログラムを短くしてください。",
};

export const disagreements: typeof en.disagreements = {
  short: () => "ボードがショートしています。",
  oscillation: () => "ボードが発振しています。",
  "wrong-output": ({ pin, expected, actual }) =>
    `${pin} は ${expected} のはずですが、ボードは ${actual} を出しています。`,
};

export const stopped: typeof en.stopped = (cycle, pc, instruction, cause) =>
  `${cycle} サイクル目、${pc} 番地（${instruction}）で停止しました。${cause}`;

export const page: typeof en.page = {
  about: "ここでは、選んだボードのリレーが、すべての命令を実際に実行します。",
  cpu: "CPU",
  ours: { record: "レコード", par: "パー" },
  program: "プログラム",
  examples: "サンプル",
  mine: "自分のプログラム",
  newProgram: "新しいプログラム",
  blank: "; ここにプログラムを書きます。\n",
  name: "プログラムの名前",
  remove: "このプログラムを削除",
  code: "コード。F9 でその行にブレークポイントを置きます。",
  breakpoint: "この行にブレークポイント",
  at: (line, column) => `${line} 行目、${column} 文字目`,
  size: (bytes) => `${bytes} / 256 命令`,
  run: "実行",
  pause: "一時停止",
  step: "1 命令",
  reset: "リセット",
  speed: "速さ",
  flatOut: "全速",
  rate: (cycles) => `毎秒 ${cycles.toLocaleString("ja", { maximumSignificantDigits: 3 })} 命令`,
  measured: "実測",
  cycles: "実行数",
  stops: { halt: "終了しました", breakpoint: "ブレークポイントで停止中" },
  screen: (lit) => `16×16 の画面。${lit} 個の点が光っています`,
  number: "数値表示",
  keys: { UP: "上", DOWN: "下", LEFT: "左", RIGHT: "右", FIRE: "決定" },
  memory: "メモリ",
  address: "番地",
  value: "値",
  language: "書き方",
  guide: [
    ["A = 42   D = -1", "レジスタに値を入れる。D に 0、1、-1 以外を入れると A も変わります"],
    ["D = D + A   A = A & M", "+ - & | ^ ~ で計算する。M はメモリの A 番地の値です"],
    ["D = A   D = -D", "コピーと符号の反転"],
    ["D = [x]   [x] = D   M = D", "メモリの読み書き。[x] は、先に A へ x を入れます"],
    ["D = D + 5   D = D & [x]", "数やメモリの値との計算（A を使います）"],
    ["loop:   goto loop   goto [x]", "行に名前をつけて、ジャンプする"],
    ["if D > 0 goto loop", "D を == != < <= > >= で 0 と比べてジャンプする"],
    ["const x = 8", "値に名前をつける"],
    ["halt   nop   ; メモ", "停止、何もしない、コメント"],
    ["SCREEN", "64〜95 番地。1 行は 2 バイトで、ビット 7 が左です"],
    ["KEYS", "96 番地。UP 1、DOWN 2、LEFT 4、RIGHT 8、FIRE 16（スペース）の合計"],
    ["NUMBER", "97 番地。数値表示"],
  ],
};
