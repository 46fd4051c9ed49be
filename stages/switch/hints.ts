import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "This is a selector run backwards. Remember that a relay can pass on any signal, and that an output with nothing driving it reads 0.",
    ja:
      "セレクターを逆向きにした回路です。リレーには定数 1 以外の信号も通せること、何も届かない出力は 0 になることを思い出しましょう。",
  },
  plan: {
    en:
      "Send `in` to `a` through a default-on relay, and to `b` through a default-off relay. `s` drives both coils.",
    ja:
      "`in` を、リレー（通常オン）経由で `a` へ、リレー（通常オフ）経由で `b` へ送ります。コイルは両方とも `s` につなぎます。",
  },
  caption: {
    en:
      "On a 2×3 board, put the relays in the right-hand corners with their coils facing each other. `in` runs down the left, and `s` crosses it to reach the coils.",
    ja:
      "2×3 のボードの右上と右下にリレーを置き、コイルを向かい合わせにします。`in` は左の列を縦に通し、`s` はそれと交差させてコイルへつなぎます。",
  },
} satisfies Hints;
