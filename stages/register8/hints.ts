import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "The eight bits never affect one another. Which signals does each need for itself, and which can they share?",
    ja: "8 つのビットは、互いに影響しません。ビットごとに必要な信号と、全員で共有できる信号はどれでしょう？",
  },
  plan: {
    en:
      "Split `d`, and give each lane to a REGISTER BIT. All eight share `st` and `clk`. A second bus split, turned round, gathers their outputs into `q`.",
    ja:
      "`d` をスプリッターで分け、各レーンを REGISTER BIT に入れます。`st` と `clk` は 8 つで共有します。出力は、逆向きに置いたもう 1 つのスプリッターで `q` にまとめます。",
  },
  caption: {
    en:
      "Stack the eight with no gaps on a 30×48 board, with `st` and `clk` running straight down beside them. Put the splits halfway down, so that four lanes fan upwards and four downwards.",
    ja:
      "30×48 のボードに 8 つをすき間なく積み、その横に `st` と `clk` をまっすぐ通します。スプリッターは中ほどの高さに置き、レーンを上下に 4 本ずつ広げましょう。",
  },
} satisfies Hints;
