import type * as en from "../en/library.ts";

export const library: typeof en.library = {
  storageFull: "ブラウザの保存領域に空きがありません。",
  partName: "部品の名前",
  openCopy: "コピーを開く",
  draftOf: (stage, name) => name ? `${stage} の下書き「${name}」` : `${stage} の下書き`,
};
