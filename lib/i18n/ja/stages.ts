import type * as en from "../en/stages.ts";

export const chapters: typeof en.chapters = {
  gates: "ゲート",
  arithmetic: "計算と切り替え",
  alu: "ALU",
  memory: "記憶",
  cpu: "CPU",
  tricks: "小技",
};

export const workbench: typeof en.workbench = {
  task: "テストのない自由なボードです。好きなピンを追加して回路を作り、部品として登録できます。",
  why:
    "ALU の 1 ビット分など、ステージにはない部品づくりに便利です。面積は、ほかの部品と同じように数えます。",
};
