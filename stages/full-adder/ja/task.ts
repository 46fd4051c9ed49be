import type { Task } from "../../text.ts";

export default {
  task:
    "`a`、`b` と、下の桁からの繰り上がり `ci` を足しましょう。和の下の桁を `s` に、繰り上がりを `co` に出します。",
  why:
    "筆算の 1 桁分にあたります。8 個並べればバイトの足し算になるので、ここで削った 1 マスは 8 倍になって返ってきます。",
} satisfies Task;
