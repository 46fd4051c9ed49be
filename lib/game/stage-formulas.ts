// How a stage states its behaviour for a proof. These are only types: the prover brings the code.

/** A formula, which is true or false for each value of what is stored and of the inputs. */
export type Bit = number;
/** A number as one formula for each bit, lowest first. */
export type Bits = Bit[];
export type PinBits = Record<string, Bits>;

/** A clocked stage's `next` and `outputs` for every value at once. stages/formulas.test.ts holds the two together. */
export interface StageFormulas {
  /** How many bytes are stored. They are those of the stored integer, lowest first. */
  bytes: number;
  /** Buses that choose what happens, where the others carry data. It only makes proofs quicker. */
  controls?: string[];
  next(logic: ByteLogic, stored: Bits[], inputs: PinBits): Bits[];
  outputs(logic: ByteLogic, stored: Bits[], inputs: PinBits): PinBits;
  /** For outputs that are not always checked, when they are. */
  checked?(logic: ByteLogic, inputs: PinBits): Record<string, Bit>;
  /** The inputs but clk at each of some rising edges, which lead from power-on to this being stored. */
  reach(logic: ByteLogic, stored: Bits[]): PinBits[];
}

export interface ByteLogic {
  graph: { and(a: Bit, b: Bit): Bit; choose(condition: Bit, then: Bit, otherwise: Bit): Bit };
  /** A byte, unless a width is given. */
  constant(value: number, width?: number): Bits;
  equals(bits: Bits, value: number): Bit;
  /** The option whose place in the list is the number `index`. */
  select(index: Bits, options: Bits[]): Bits;
  not(a: Bits): Bits;
  bitwise(operation: "and" | "or" | "xor", a: Bits, b: Bits): Bits;
  add(a: Bits, b: Bits): Bits;
  subtract(a: Bits, b: Bits): Bits;
}
