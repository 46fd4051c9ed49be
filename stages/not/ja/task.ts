import type { Task } from "../../text.ts";

export default {
  task: "`a` の反対を `out` に出しましょう。`a` が 0 なら 1、`a` が 1 なら 0 です。",
  why: "コンピューターの判断には、いつも「そうでなければ」がついて回ります。そのいちばん小さな形がこれです。",
} satisfies Task;
