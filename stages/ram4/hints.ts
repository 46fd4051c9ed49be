import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Writing and reading are separate jobs. Every register can see `in` all the time, so which signal must reach only one of them?",
    ja:
      "書き込みと読み出しは、分けて考えましょう。`in` はすべてのレジスタに届いていてもかまいません。では、1 つだけに届けるべき信号はどれでしょう？",
  },
  plan: {
    en:
      "Give `in` and `clk` to four registers. Three switches steer `st` to one of them, by `a1` and then by `a0`. Three selectors pick the one to show, by `a0` and then by `a1`.",
    ja:
      "4 つのレジスタすべてに `in` と `clk` をつなぎます。`st` は 3 つのスイッチで、`a1`、`a0` の順に振り分けます。出力は 3 つのセレクターで、`a0`、`a1` の順に絞り込みます。",
  },
  caption: {
    en:
      "On a 79×101 board, put a register in each corner, mirrored so that `q` faces the middle column and `st` and `clk` face the middle rows. The switches and selectors go in that column, and the shared signals run along those rows.",
    ja:
      "79×101 のボードの四隅にレジスタを置き、`q` が中央の縦の通路を、`st` と `clk` が横の通路を向くように反転させます。スイッチとセレクターは縦の通路に並べ、共通の信号は横の通路に通します。",
  },
} satisfies Hints;
