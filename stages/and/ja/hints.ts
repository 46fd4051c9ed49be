import type { Hints } from "../../text.ts";

export default {
  nudge: "1 本の道に門が 2 つあるとします。最後まで通り抜けられるのは、どんなときでしょう？",
  plan:
    "定数 1 を、直列に並べた 2 つのリレー（通常オフ）に通します。1 つ目のコイルに `a`、2 つ目に `b` をつなぎます。",
  caption: "定数 1 とリレー 2 つを 1 列に並べれば 3×1 です。`a` と `b` はコイルの真上に置きます。",
} satisfies Hints;
