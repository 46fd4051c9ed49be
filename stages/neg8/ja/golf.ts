import type { Golf } from "../../golf.ts";

export default {
  idea: "符号はレーン 7 そのものなので、スプリッターだけで足ります。",
  captions: [
    "`a` は 0 です。これから 128（符号つきでは −128）にします。",
    "レーン 7 がそのまま `n` です。リレーを通らないので、遅れもありません。",
  ],
} satisfies Golf;
