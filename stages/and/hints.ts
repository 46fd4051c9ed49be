import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "Think of a path with two gates on it. When can something get all the way through?",
    ja: "1 本の道に門が 2 つあるとします。最後まで通り抜けられるのは、どんなときでしょう？",
  },
  plan: {
    en:
      "Send a constant 1 through two default-off relays, one after the other. `a` closes the first and `b` the second.",
    ja:
      "定数 1 を、直列に並べた 2 つのリレー（通常オフ）に通します。1 つ目のコイルに `a`、2 つ目に `b` をつなぎます。",
  },
  caption: {
    en: "The constant and both relays fit in one row, 3×1, with `a` and `b` right above the coils.",
    ja: "定数 1 とリレー 2 つを 1 列に並べれば 3×1 です。`a` と `b` はコイルの真上に置きます。",
  },
} satisfies Hints;
