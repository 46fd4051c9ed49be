import type * as en from "../en/help.ts";

export const help: typeof en.help = {
  hint: (n, of) => `ヒント ${n} / ${of}`,
  diagram: "回路図",
  coil: "コイル",
  showMe: "答えを見る",
};
