/** Every shape with a smaller area was refuted, under the assumptions in docs/search.md. */
export const REFUTED_BELOW: Record<string, number> = {
  not: 2,
  nand: 4,
  and: 1,
  or: 5,
  xor: 9,
  selector: 4,
  switch: 4,
  "half-adder": 9,
  "sr-latch": 8,
  "d-latch": 9,
};
