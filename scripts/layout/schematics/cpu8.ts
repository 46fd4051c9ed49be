// A bit-serial CPU. Rounds cost nothing, so one rising edge sends each register twice round a loop of ten
// places, through a one-bit ALU. "At 3+k" means that a net shows bit k three rounds plus k after `t0` is 1.
import { each } from "../schematic.ts";

const shiftRegister = (name: string, input: string): string =>
  each(
    0,
    7,
    (k) =>
      `${name}.${k} = ${k < 7 ? `${name}.${k + 1}` : input} unless hold; ${name}.${k} = hold if ${name}.${k}`,
  );

export default `
  in i:8 m:8 clk; out pc:8 addr:8 w data:8

  // A rising edge sends one pulse down the timer. The registers shift from 1 to 20, while hold is off.
  clockLow = 1 unless clk; t0 = clockLow if clk
  ${each(1, 19, (k) => `t${k} = t${k - 1}`)}
  shift = clockLow if clk; shift = shift unless t19; hold = 1 unless shift

  // Decoding.
  i7 = 1 if i.7; compute = i7 unless i.6; i76 = i7 if i.6; jump = i76 unless i.5
  i765 = i76 if i.5; w = i765 unless i.4; halt = i765 if i.4
  intoD = compute if i.0; intoA = compute unless i.0; intoA = 1 unless i.7

  // The pulse reads M at 1+k, and the constant at 11+k.
  ${each(0, 7, (k) => `mBit = t${k} if m.${k}`)}
  ${each(0, 6, (k) => `constant = t${10 + k} if i.${k}`)}

  // Bit k leaves a register at 1+k and 11+k, and what goes in at 13+k stays.
  ${shiftRegister("addr", "aIn")}
  aBit = addr.0; aIn = aBit unless intoA; aIn = result if intoA
  ${shiftRegister("data", "dIn")}
  dBit = data.0; dIn = dBit unless intoD; dIn = result if intoD
  ${shiftRegister("pc", "pcIn")}
  next = pc.0 unless step; next = step unless pc.0; pcIn = next unless taken; pcIn = aBit if taken
  step = t10 unless halt; step = step if stepOn; stepOn = pc.1 unless taken

  // D or M at 2+k, for a jump to test or as y. The operands are at 3+k.
  useM = i.1 if i.6; useM = i.4 unless i.6; value = mBit if useM; value = data.0 unless useM
  swap = i.5 unless i.4; x = aBit unless i.5; x = dBit if swap; y = value unless swap; y = aBit if swap

  // The jump is decided at 12, in time for the second lap.
  nonzero = value; nonzero = nonzero unless hold
  bySign = i.4 if value; bySign = i.2 unless value; holds = bySign if nonzero; holds = i.3 unless nonzero
  ask = t10 if jump; taken = ask if holds; taken = taken unless hold

  // The ALU. x - y is ~(~x + y), and logic is the same sum with the carry held still.
  andOr = i.3 unless i.2; isAnd = andOr unless i.1; byOne = i.1 unless andOr
  x1 = x unless i.2; x1 = i.2 unless x; y1 = y unless byOne
  differ = x1 unless y1; differ = y1 unless x1; both = y1 if x1
  adding = t4 unless i.3; adding = adding unless hold
  passOn = differ if adding; generate = both if adding; generate = byOne unless adding
  carry = carry if passOn; carry = generate
  half = differ unless isAnd; half = both if andOr
  sum = half unless carry; sum = carry unless half
  r8 = sum unless i.2; r8 = i.2 unless sum
  r9 = 1 if r8; r10 = r9; r11 = r10
  result = r11 if i.7; result = constant unless i.7
`;
