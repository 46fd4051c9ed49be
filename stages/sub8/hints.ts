import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Flip every bit of a byte and add the result to the byte itself. What do you always get, and how far is that from 0?",
    ja:
      "あるバイトの全ビットを反転して、元のバイトに足してみましょう。答えはいつもいくつになりますか？ あといくつ足せば 0 でしょう？",
  },
  plan: {
    en:
      "Flipping every bit of `b` and adding 1 gives −`b`. So put a NOT on each lane of `b`, and add that to `a` with ADD 8. A constant 1 on `ci` supplies the extra 1.",
    ja:
      "`b` の全ビットを反転して 1 を足すと −`b` になります。そこで `b` の各レーンを NOT に通し、ADD 8 で `a` に足します。残りの 1 は、`ci` に定数 1 をつないで足します。",
  },
  caption: {
    en:
      "×8 means one for each lane. On a 27×59 board, ADD 8 leaves ten rows free at the top. Set the NOTs there on a diagonal, with lanes coming in from an upright bus split and going down to one that lies against the adder's `b`.",
    ja:
      "×8 は各レーンに 1 つずつという意味です。27×59 の盤面に ADD 8 を置き、上の 10 行に NOT を斜めに並べます。縦のスプリッターから来たレーンを反転し、加算器の `b` に接する横向きのスプリッターへ下ろします。",
  },
} satisfies Hints;
