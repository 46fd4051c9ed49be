import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Each lane makes the same choice between `a` and `b`. How few relays does one lane need, if a relay passes the lane itself?",
    ja:
      "どのレーンでも、`a` か `b` かを同じように選びます。レーンの信号をそのままリレーに通すなら、1 レーンにリレーはいくつ必要でしょう？",
  },
  plan: {
    en:
      "Split both buses. Pass each lane of `a` through a default-on relay and each lane of `b` through a default-off relay, with `s` on all the coils. Gather each set into a bus again and tie the two: only one drives at a time, so they can't short.",
    ja:
      "両方のバスをスプリッターで分け、`a` の各レーンをリレー（通常オン）に、`b` の各レーンをリレー（通常オフ）に通して、コイルはすべて `s` につなぎます。それぞれをバスに戻したら、2 本を直接つなぎます。出力するのは常に片方だけなので、ショートしません。",
  },
  caption: {
    en:
      "×8 means one for each lane. On an 11×17 board, `a` takes the top eight rows, `b` the bottom eight, and `s` the row between. Set the relays on a diagonal between facing bus splits, so that each coil has its own column to reach `s`.",
    ja:
      "×8 は各レーンに 1 つずつという意味です。11×17 の盤面で、上の 8 行を `a`、下の 8 行を `b`、間の 1 行を `s` に使います。向かい合うスプリッターの間にリレーを斜めに並べると、どのコイルも自分の列を通って `s` に届きます。",
  },
} satisfies Hints;
