import type { Bit, Bits, ByteLogic, StageFormulas } from "../../lib/game/stage-formulas.ts";

const A_FROM_M = 0b1011_0000, D_FROM_M = 0b1011_0001, JUMP = 0b1101_1100;

const startsWith = (logic: ByteLogic, i: Bits, bits: string): Bit =>
  logic.equals(i.slice(-bits.length), parseInt(bits, 2));

function compute(logic: ByteLogic, i: Bits, a: Bits, d: Bits, m: Bits): Bits {
  const sources = i.slice(4, 6), one = logic.constant(1);
  const x = logic.select(sources, [a, a, d, logic.constant(0)]), y = logic.select(sources, [d, m, a, m]);
  return logic.select(i.slice(1, 4), [
    logic.add(x, y),
    logic.add(x, one),
    logic.subtract(x, y),
    logic.subtract(x, one),
    logic.bitwise("and", x, y),
    logic.bitwise("or", x, y),
    logic.bitwise("xor", x, y),
    logic.not(x),
  ]);
}

const formulas: StageFormulas = {
  bytes: 3,
  controls: ["i"],
  next(logic, [a, d, pc], { i, m }) {
    const { graph } = logic, computes = startsWith(logic, i, "10"), result = compute(logic, i, a, d, m);
    const tested = logic.select([i[1]], [d, m]), [gt, eq, lt] = i.slice(2);
    const holds = graph.choose(tested[7], lt, graph.choose(logic.equals(tested, 0), eq, gt));
    const following = logic.select([startsWith(logic, i, "1111")], [logic.add(pc, logic.constant(1)), pc]);
    return [
      logic.select([i[7]], [i, logic.select([i[0], computes], [a, a, result, a])]),
      logic.select([i[0], computes], [d, d, d, result]),
      logic.select([graph.and(startsWith(logic, i, "110"), holds)], [following, a]),
    ];
  },
  outputs: (logic, [a, d, pc], { i }) => ({ pc, addr: a, w: [startsWith(logic, i, "1110")], data: d }),
  checked: (logic, { i }) => ({ data: startsWith(logic, i, "1110") }),
  reach: (logic, [a, d, pc]) => [
    { i: logic.constant(D_FROM_M), m: d },
    { i: logic.constant(A_FROM_M), m: logic.subtract(pc, logic.constant(1)) },
    { i: logic.constant(JUMP), m: logic.constant(0) },
    { i: logic.constant(A_FROM_M), m: a },
  ],
};

export default formulas;
