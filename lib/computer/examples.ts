// Each comment is in English, then a bar, then Japanese.

export interface Example {
  id: string;
  name: { en: string; ja: string };
  /** Cycles a second at which it is best watched. */
  speed: number;
  source: string;
}

export const sourceIn = (language: "en" | "ja", { source }: Example): string =>
  source.trim().replace(/; (.*) \| (.*)/g, language === "en" ? "; $1" : "; $2") + "\n";

const MASKS = `
; Addresses 0 to 7 hold 128, 64 ... 1: the bit of each column. | 0〜7 番地に、各列のビット 128, 64 … 1 を用意します。
        D = 1
        [7] = D
        D = 7
masks:  [ptr] = D
        A = D
        D = M
        D = D + M           ; Twice the last one. | 1 つ前の値の 2 倍
        A = [ptr]
        A = A - 1
        M = D
        D = A
        if D > 0 goto masks`;

const FLIP = `
; Flips the pixel at x, y, then goes to the address in back. | x, y の点を反転して、back に入っている番地へ戻ります。
flip:   D = [x]
        D = D & 8
        if D == 0 goto row
        D = 1               ; The right half is the row's second byte. | 右半分は、その行の 2 バイト目
row:    D = D + [y]
        D = D + [y]
        D = D + SCREEN
        [ptr] = D
        D = [x]
        A = D & 7
        D = M               ; The column's bit. | その列のビット
        A = [ptr]
        D = D ^ M
        A = [ptr]
        M = D
        goto [back]`;

const PLOTTING = "const x = 8\nconst y = 9\nconst ptr = 10\nconst back = 11";

const bounce = (at: string, speed: string): string => `
        D = [${at}]
        D = D + [${speed}]
        [${at}] = D
        if D == 0 goto turn_${at}
        D = D - ${at === "x" ? 15 : 14}
        if D != 0 goto on_${at}
turn_${at}: D = [${speed}]            ; At a wall, turn round. | 壁に着いたら向きを変える
        D = -D
        [${speed}] = D
on_${at}:`;

const steer = (key: string, at: string, by: string): string => `
        D = [keys_now]
        D = D & ${key}
        if D == 0 goto no_${key.toLowerCase()}
        D = [${at}]
        D = D ${by} 1
        D = D & 15
        [${at}] = D
no_${key.toLowerCase()}:`;

export const EXAMPLES: Example[] = [{
  id: "fibonacci",
  name: { en: "Fibonacci numbers", ja: "フィボナッチ数" },
  speed: 30,
  source: `
; Shows 1, 1, 2, 3, 5 ... 233, and draws each in binary. | 1, 1, 2, 3, 5 … 233 を表示し、2 進数で画面に描きます。
const last = 0
const row = 1

        D = 1
        [NUMBER] = D
        D = SCREEN + 1
next:   [row] = D
        D = [NUMBER]
        A = [row]
        M = D               ; Draw it. | 画面に描く
        D = D - 233         ; The largest that fits in a byte. | 1 バイトに収まる最大の値
        if D == 0 goto done
        D = [NUMBER]
        D = D + [last]      ; Each is the sum of the two before. | 前の 2 つの和が次の数
        [NUMBER] = D
        D = D - [last]
        [last] = D
        D = [row]
        D = D + 2
        goto next
done:   halt`,
}, {
  id: "count",
  name: { en: "Counting", ja: "数を数える" },
  speed: 30,
  source: `
; Counts to 100, in decimal and in binary. | 10 進数と 2 進数で、100 まで数えます。
loop:   D = [NUMBER]
        D = D + 1
        M = D               ; A still points at NUMBER. | A はまだ NUMBER を指しています
        [SCREEN + 15] = D   ; The right half of row 7. | 7 行目の右半分
        D = D - 100
        if D != 0 goto loop
        halt`,
}, {
  id: "multiply",
  name: { en: "Multiplying", ja: "かけ算" },
  speed: 30,
  source: `
; The CPU can't multiply, so 13 × 11 is done as long multiplication in binary. | CPU にかけ算の命令はないので、13 × 11 を 2 進数の筆算で求めます。
const times = 0
const left_to_do = 1

        D = 11
        [times] = D
        D = 8
bit:    [left_to_do] = D
        D = [NUMBER]
        D = D + M           ; Double what we have. | ここまでの結果を 2 倍する
        [NUMBER] = D
        D = [times]
        if D >= 0 goto shift
        D = [NUMBER]        ; The top bit is 1, so add 13. | 最上位ビットが 1 なら 13 を足す
        D = D + 13
        [NUMBER] = D
shift:  D = [times]
        D = D + M           ; Bring the next bit to the top. | 次のビットを最上位へ送る
        [times] = D
        D = [left_to_do]
        D = D - 1
        if D > 0 goto bit
        halt`,
}, {
  id: "triangle",
  name: { en: "Sierpiński’s triangle", ja: "シェルピンスキーの三角形" },
  speed: 100,
  source: `
; Each row is the row above, XOR itself moved one to the left. | 上の行と、それを左に 1 つずらしたものの XOR が、次の行になります。
const high = 0
const low = 1
const ptr = 2

        D = 1
        [low] = D
        D = SCREEN
row:    [ptr] = D
        D = [high]
        A = [ptr]
        M = D
        D = [low]
        A = [ptr]
        A = A + 1
        M = D
        if D >= 0 goto plain
        D = 1               ; The top bit of low moves into high. | low の最上位ビットは high へ移る
        goto mix
plain:  D = 0
mix:    D = D + [high]
        D = D + [high]
        D = D ^ [high]
        [high] = D
        D = [low]
        D = D + M
        D = D ^ [low]
        [low] = D
        D = [ptr]
        D = D - 94          ; The last row. | 最後の行
        if D == 0 goto done
        D = D + 96
        goto row
done:   halt`,
}, {
  id: "bounce",
  name: { en: "A bouncing dot", ja: "はね返る点" },
  speed: 1000,
  source: `
; A dot bounces for ever, flipping the pixels that it passes. | 点が壁ではね返りながら、通った場所を反転していきます。
${PLOTTING}
const dx = 12
const dy = 13
${MASKS}

        D = 1
        [dx] = D
        [dy] = D
        D = move
        [back] = D
${FLIP}

move:${bounce("x", "dx")}${bounce("y", "dy")}   goto flip`,
}, {
  id: "draw",
  name: { en: "Drawing with the keys", ja: "キーでお絵かき" },
  speed: 3000,
  source: `
; The arrows move a pen that flips pixels. The round key clears the screen. | 矢印キーでペンを動かすと、点が反転します。丸いキーで画面を消します。
${PLOTTING}
const keys_now = 12
${MASKS}

        D = 8
        [x] = D
        [y] = D
        D = up_again
        [back] = D
${FLIP}

up_again:
        D = [KEYS]          ; Wait until no key is down, | キーが離されるのを待ち、
        if D != 0 goto up_again
wait:   D = [KEYS]          ; and then until one is. | 次に押されるのを待つ
        if D == 0 goto wait
        [keys_now] = D${steer("UP", "y", "-")}${steer("DOWN", "y", "+")}${steer("LEFT", "x", "-")}${
    steer("RIGHT", "x", "+")
  }
        D = [keys_now]
        D = D & FIRE
        if D == 0 goto flip
        D = 31
clear:  [ptr] = D
        A = D + SCREEN
        D = 0
        M = D
        D = [ptr]
        D = D - 1
        if D >= 0 goto clear
        goto flip`,
}];
