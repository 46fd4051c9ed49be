import type * as en from "../en/examples.ts";

export const exampleNames: typeof en.exampleNames = {
  fibonacci: "フィボナッチ数",
  count: "数を数える",
  multiply: "かけ算",
  triangle: "シェルピンスキーの三角形",
  bounce: "はね返る点",
  draw: "キーでお絵かき",
};

export const exampleComments: typeof en.exampleComments = {
  masks: "0〜7 番地に、各列のビット 128, 64 … 1 を用意します。",
  twice: "1 つ前の値の 2 倍",
  flip: "x, y の点を反転して、back に入っている番地へ戻ります。",
  rightHalf: "右半分は、その行の 2 バイト目",
  columnBit: "その列のビット",
  turnRound: "壁に着いたら向きを変える",
  fibonacci: "1, 1, 2, 3, 5 … 233 を表示し、2 進数で画面に描きます。",
  drawIt: "画面に描く",
  largest: "1 バイトに収まる最大の値",
  sumOfTwo: "前の 2 つの和が次の数",
  count: "10 進数と 2 進数で、100 まで数えます。",
  stillNumber: "A はまだ NUMBER を指しています",
  rowSeven: "7 行目の右半分",
  multiply: "CPU にかけ算の命令はないので、13 × 11 を 2 進数の筆算で求めます。",
  double: "ここまでの結果を 2 倍する",
  addThirteen: "最上位ビットが 1 なら 13 を足す",
  nextBit: "次のビットを最上位へ送る",
  triangle: "上の行と、それを左に 1 つずらしたものの XOR が、次の行になります。",
  topBit: "low の最上位ビットは high へ移る",
  lastRow: "最後の行",
  bounce: "点が壁ではね返りながら、通った場所を反転していきます。",
  draw: "矢印キーでペンを動かすと、点が反転します。丸いキーで画面を消します。",
  untilReleased: "キーが離されるのを待ち、",
  untilPressed: "次に押されるのを待つ",
};
