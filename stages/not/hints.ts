import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "`out` must be 1 when nothing else is, so the 1 has to come from a constant. Which relay lets it through until its coil gets a 1?",
    ja:
      "入力が 0 でも `out` を 1 にするには、定数 1 が必要です。コイルに 1 が来るまで信号を通してくれるのは、どちらのリレーでしょう？",
  },
  plan: {
    en:
      "Feed a constant 1 through a default-on relay to `out`. Connect `a` to the coil, so that a 1 on `a` opens the relay.",
    ja:
      "定数 1 を、リレー（通常オン）を通して `out` へ送ります。`a` をコイルにつなげば、`a` が 1 のときだけリレーが切れます。",
  },
  caption: {
    en:
      "Terminals that touch need no wire. Put the constant and the relay side by side on a 2×1 board, and move the pins up against the relay.",
    ja:
      "端子どうしが接していれば、配線はいりません。2×1 のボードに定数 1 とリレーを並べ、ピンをリレーのすぐ隣へ動かしましょう。",
  },
} satisfies Hints;
