import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "A single 1 in any lane must be enough to turn `z` off. How could each lane cut the same path?",
    ja:
      "どれか 1 つのレーンが 1 になるだけで、`z` は 0 になります。どのレーンからでも切れる 1 本の道を作れないでしょうか？",
  },
  plan: {
    en:
      "Split `a`, and send a constant 1 through eight default-on relays in a row to `z`. Each lane drives one coil.",
    ja:
      "`a` をスプリッターで分け、定数 1 を、直列に並べた 8 つのリレー（通常オン）に通して `z` へ送ります。各レーンをコイルに 1 つずつつなぎます。",
  },
  caption: {
    en:
      "The last block stands for the six relays of lanes 2 to 7. Stand all eight along the split with their coils touching it and the constant on top: 2×9.",
    ja:
      "最後のブロックは、レーン 2〜7 のリレー 6 つをまとめたものです。8 つともコイルをスプリッターに接するように縦に並べ、上に定数 1 を置けば 2×9 です。",
  },
} satisfies Hints;
