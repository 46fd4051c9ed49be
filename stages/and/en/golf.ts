import type { Golf } from "../../golf.ts";

export default {
  idea:
    "A relay passes whatever is at its input. Let it pass `a` itself while `b` is 1, and it needs no constant.",
  captions: [
    "`a` is 1, and waits at the open contact. Now `b` will rise.",
    "`b` closes the contact, and `a` itself comes out.",
  ],
} satisfies Golf;
