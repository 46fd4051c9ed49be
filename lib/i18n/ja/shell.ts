import * as en from "../en/shell.ts";

export const shell: typeof en.shell = {
  pages: "ページ",
  stages: "ステージ",
  library: "ライブラリ",
  computer: "コンピューター",
  packs: "ステージパック",
  standings: "順位表",
  notShownSolvable: "解けるかは未確認",
  removedPack: "削除されたパック",
  howToPlay: "遊び方",
  missing: {
    title: "ページが見つかりません",
    about: "このアドレスは、どこにもつながっていません（Z です）。",
  },
  menu: "メニュー",
  switchTheme: "ライト／ダーク",
  mute: "ミュート",
  lap: { title: "テストをひと回り", skip: "スキップ" },
  close: "閉じる",
  cancel: "キャンセル",
  area: "面積",
  par: "パー",
  best: "ベスト",
  record: "レコード",
  medals: {
    cleared: "クリア",
    par: "パー達成",
    halfway: "レコードまであと半分",
    record: "レコードに並んだ",
    beyond: "レコード更新",
  },
  noMedal: "未クリア",
  loadFailed: "ゲームの一部を読み込めませんでした。接続を確認してください。保存済みの作業は無事です。",
  judgingFailed:
    "判定プログラムが読み込めないか止まったため、ボードを判定できません。保存済みの作業は無事です。",
  retry: "もう一度試す",
  size: en.shell.size,
  relays: (n) => `リレー ${n.toLocaleString("ja")} 個`,
  origins: { borrowed: "借りもの", shared: "ほかの人の作品" },
  needsScript: "このゲームには JavaScript が必要です。",
  notSaved:
    "ブラウザの保存領域がいっぱいか、使えない設定のため、最新の作業を保存できていません。このページを離れる前にエクスポートしてください。",
  exportNow: "今すぐエクスポート",
  legacyUnread:
    "以前のバージョンのセーブデータに、取り込めない部分がありました。元のデータはそのまま残してあります。",
  someUnreadable: "読めない保存データがあります。手をつけずに残してあります。",
  reminders: {
    much: "たくさんの作業が、このブラウザにしかありません。ブラウザがデータを消すと失われます。",
    "at-risk": "しばらく遊ばないと、ブラウザが部品を消すことがあります（Safari では約 1 週間）。",
  },
  keepSafe: "消えないようにする",
  updateReady: "新しいバージョンの準備ができました。",
  update: "更新する",
  downloadRaw: "元のデータをダウンロード",
};

export const home: typeof en.home = {
  headline: "カチッから、コンピューターへ。",
  pitch: "リレーをつないで、ゲート、加算器、メモリ、そして 8 ビット CPU へ。どこまで小さく作れますか？",
  poke: "この回路は動きます。a を押すと、リレーが切り替わります。",
  runYours: "自分の CPU でプログラムを動かす",
  watch: "完成した CPU を動かしてみる",
  start: "リレー 1 個から始める",
  continueWith: (stage) => `続きから：${stage}`,
  playedBefore:
    "ブラウザで遊んだことがありますか？ インストールしたゲームには、そのセーブデータがないことがあります。",
  bringSave: "セーブデータを取り込む",
  cleared: "クリア",
  total: "合計面積",
  overallScore: "総合スコア（CPU の面積）",
};
