import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "`q` is either `d` or whatever it was before. Which circuit chooses between two things?",
    ja: "`q` は、`d` か、直前の自分の値かのどちらかです。2 つから 1 つを選ぶ回路といえば、何だったでしょう？",
  },
  plan: {
    en:
      "Build a selector from relays, with `q` as one of its own inputs. One path from a constant 1 conducts when `st` and `d` are 1, and the other when `st` is 0 and `q` is 1.",
    ja:
      "`q` 自身を入力の 1 つにしたセレクターを、リレーで組みます。定数 1 からの道の片方は `st` と `d` が 1 のとき、もう片方は `st` が 0 で `q` が 1 のときに通じるようにします。",
  },
  caption: {
    en:
      "On a 4×3 board, the top row stores and the bottom row holds. In the middle row, `st` comes from the left to the first two coils, and `q` goes back from the right to its own.",
    ja:
      "4×3 のボードの上段が書き込み用、下段が保持用です。中段では、左から `st` を上下の段の最初のコイルへ、右から `q` を保持用のコイルへつなぎます。",
  },
} satisfies Hints;
