import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "A bus is eight wires in one. Which of the eight tells −1 from 127?",
    ja: "バスは 8 本の配線を束ねたものです。−1 と 127 を見分けられるのは、そのうちどの 1 本でしょう？",
  },
  plan: {
    en:
      "Open the bus with a bus split and take lane 7 to `n`. You need no relay, and the other lanes can stay unconnected.",
    ja:
      "スプリッターでバスを分け、レーン 7 を `n` につなぎます。リレーは不要で、ほかのレーンはつながなくてかまいません。",
  },
  caption: {
    en: "Shrink the board to the split itself, 1×8, and put the pins right against its terminals.",
    ja: "ボードをスプリッターと同じ 1×8 まで縮め、ピンを端子に直接つけましょう。",
  },
} satisfies Hints;
