import type * as en from "../en/library.ts";

export const library: typeof en.library = {
  about:
    "部品はこのブラウザの中だけに保存されています。バックアップや別の端末への引っ越しには、エクスポートを使ってください。",
  empty: "部品はまだありません。ステージに合格してボードを登録すると、ここに並びます。",
  import: "インポート",
  export: "すべてエクスポート",
  imported: (parts, drafts, known) =>
    `部品 ${parts} 個と下書き ${drafts} 件を取り込みました。` +
    (known ? `${known} 個の部品は、すでにありました。` : ""),
  notImported: (file, cause) => `${file} は取り込めませんでした。${cause}`,
  storageFull: "ブラウザの保存領域に空きがありません。",
  partName: "部品の名前",
  openCopy: "コピーを開く",
  remove: "削除",
  confirmRemove: (part) => `「${part}」を削除しますか？`,
  removeWarning: "この部品は、ベストの記録からも外れます。",
  inUse: (part) => `「${part}」は使用中です`,
  usedBy: "次のボードで使われているため、削除できません。",
  draftOf: (stage, name) => name ? `${stage} の下書き「${name}」` : `${stage} の下書き`,
};
