import type { StageFormulas } from "../../lib/game/stage-formulas.ts";

const formulas: StageFormulas = {
  bytes: 1,
  next: (
    logic,
    [count],
    { in: value, st },
  ) => [logic.select(st, [logic.add(count, logic.constant(1)), value])],
  outputs: (_, [out]) => ({ out }),
  reach: (logic, [count]) => [{ in: count, st: logic.constant(1, 1) }],
};

export default formulas;
