import type { Task } from "../../text.ts";

export default {
  task: "`a` と `b` の少なくとも一方が 1 なら、`out` を 1 にしましょう。",
  why: "あちこちから来る信号を、1 本の線にまとめるのが OR の役目です。",
} satisfies Task;
