import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Write the four truth tables side by side. Which operations give 1 when both bits are 1, and which when only one is?",
    ja:
      "4 つの真理値表を並べて書いてみましょう。両方のビットが 1 のときに 1 になる演算はどれでしょう？ 片方だけが 1 のときは？",
  },
  plan: {
    en:
      "Make three control lines: `both` is NOT `op1`, `one` is `op1` XOR `op0`, and `flip` is `op1` AND `op0`. In each lane, relays let `both` through when `x` and `y` are 1, `one` when only `x` or only `y` is, and `flip` when `x` is 0. Tie those four paths to make that lane of `out`.",
    ja:
      "制御線を 3 本作ります。`both` は `op1` の NOT、`one` は `op1` と `op0` の XOR、`flip` は同じく AND です。各レーンではリレーを使い、`x` と `y` がともに 1 なら `both` を、`x` だけか `y` だけが 1 なら `one` を、`x` が 0 なら `flip` を通します。この 4 本の道をつないだものが、そのレーンの `out` です。",
  },
  caption: {
    en:
      "Lane 0 is drawn without the bus splits; the other lanes are alike and share the three gates. On a 28×38 board, the gates sit at the top and the control lines run straight down. Each lane takes four rows (`x`, relays, `y`, `out`), with `x` and `y` brought in from above and below as in ADD 8.",
    ja:
      "図はレーン 0 だけで、スプリッターは省いています。ほかのレーンも同じ形で、3 つのゲートは共用です。28×38 の盤面の上部にゲートを置いて制御線をまっすぐ下ろし、各レーンに 4 行（`x`、リレー、`y`、`out`）を使います。`x` と `y` は ADD 8 と同じく上下から届けます。",
  },
} satisfies Hints;
