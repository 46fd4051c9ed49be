import type { Task } from "../../text.ts";

export default {
  task: "Add three bits: `a`, `b` and the carry in, `ci`. The low digit goes to `s`, and the carry to `co`.",
  why:
    "This is one column of a long addition. Eight in a row add bytes, so each cell saved here is saved eight times.",
} satisfies Task;
