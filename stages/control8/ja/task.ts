import type { Task } from "../../text.ts";

export default {
  task:
    "命令 `i` の種類を見分けて、対応する出力を 1 にしましょう。左がビット 7 で、· はどちらでもかまいません。\n0·······: `ldi` と `wa`\n10·····0: `wa`\n10·····1: `wd`\n110·····: `jmp`\n1110····: `w`\n1111····: `halt`",
  why: "プログラムの 1 バイトを、CPU の各部を動かす信号に変える司令塔です。",
} satisfies Task;
