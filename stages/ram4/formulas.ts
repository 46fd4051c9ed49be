import type { StageFormulas } from "../../lib/game/stage-formulas.ts";

const formulas: StageFormulas = {
  bytes: 4,
  next: (logic, words, { in: value, a1, a0, st }) =>
    words.map((word, at) => logic.select([logic.equals([...a0, ...a1, ...st], 4 + at)], [word, value])),
  outputs: (logic, words, { a1, a0 }) => ({ out: logic.select([...a0, ...a1], words) }),
  reach: (logic, words) =>
    words.map((word, at) => {
      const [a0, a1, st] = logic.constant(4 + at, 3);
      return { in: word, a1: [a1], a0: [a0], st: [st] };
    }),
};

export default formulas;
