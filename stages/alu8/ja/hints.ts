import type { Hints } from "../../text.ts";

export default {
  nudge:
    "計算する 2 つのユニットは、もうできています。0 にする、入れ替える、答えを選ぶ。どれも「2 つのバイトから 1 つを選ぶ」と考えられないでしょうか？",
  plan:
    "`b` に何もつながない SELECTOR 8 で、`zx` が 1 のときに `x` を 0 にします。入力を互いに逆につないだもう 2 つで、`sw` が 1 のときにそれと `y` を入れ替えます。この 2 つの値を ARITHMETIC UNIT と LOGIC UNIT の両方に入れ、4 つ目の SELECTOR 8 で `u` に応じて答えを選びます。",
  caption:
    "88×55 のボードの左端にセレクターを 3 つ積み、その右に ARITHMETIC UNIT、LOGIC UNIT の順に置きます。最後のセレクターは LOGIC UNIT の下に横倒しにします。上の 2 行に `op1` と `op0` を、下の 2 行に入れ替え後の 2 本のバスを通します。",
} satisfies Hints;
