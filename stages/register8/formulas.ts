import type { StageFormulas } from "../../lib/game/stage-formulas.ts";

const formulas: StageFormulas = {
  bytes: 1,
  next: (logic, [q], { d, st }) => [logic.select(st, [q, d])],
  outputs: (_, [q]) => ({ q }),
  reach: (logic, [q]) => [{ d: q, st: logic.constant(1, 1) }],
};

export default formulas;
