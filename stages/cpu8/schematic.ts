// A bit-serial CPU. Rounds cost nothing, so one rising edge sends each register twice round a loop of ten
// places, through a one-bit ALU. "At 3+k" means that a net shows bit k three rounds plus k after `t0` is 1.
export default `
  in i:8 m:8 clk; out pc:8 addr:8 w data:8

  // A rising edge sends one pulse down the timer. The registers shift from 1 to 20, while hold is off.
  clockLow = 1 unless clk; t0 = clockLow if clk
  t{1..19} = t{0..18}
  shift = clockLow if clk; shift = shift unless t19; hold = 1 unless shift

  // Decoding.
  compute = i.7 unless i.6; intoA = compute unless i.0; intoD = compute unless intoA
  i76 = i.7 if i.6; jump = i76 unless i.5; i765 = i76 if i.5; w = i765 unless i.4

  // The pulse reads M at 1+k, and the constant at 11+k. Nothing reads jump that late, so it lends its wire.
  mBit = t{0..7} if m.{0..7}
  jump = t{10..16} if i.{0..6}

  // Bit k leaves a register at 1+k and 11+k, and what goes in at 13+k stays.
  // A bit keeps itself through its coil, which takes less wire than a loop from output to input.
  addr.{0..7} = {addr.1..7,aIn} unless hold; addr.{0..7} = hold if addr.{0..7}
  aBit = addr.0 if i.7; aBit = jump unless i.7; aIn = aBit unless intoA; aIn = r12 if intoA
  data.{0..7} = {data.1..7,dIn} unless hold; data.{0..7} = hold if data.{0..7}
  dBit = data.0; dIn = dBit unless intoD; dIn = r12 if intoD
  pc.{0..7} = {pc.1..7,pcIn} unless hold; pc.{0..7} = hold if pc.{0..7}
  next = pc.0 unless step; next = step unless pc.0; pcIn = next unless taken; pcIn = aBit if taken

  // PC's carry starts at 11. A halt holds it at 1, which inverts PC on both laps.
  step = t10; step = step if stepOn; stepOn = pc.1 unless hold; step = i765 if i.4

  // D or M at 2+k, for a jump to test or as y. The operands are at 3+k.
  useM = i.1 if jump; useM = i.4 unless i.6; value = mBit if useM; value = data.0 unless useM
  swap = i.5 unless useM; x = aBit unless i.5; x = value if swap; y = value unless swap; y = aBit if swap

  // The jump is decided at 12, in time for the second lap.
  nonzero = value; nonzero = nonzero unless t0
  bySign = i.4 if value; bySign = i.2 unless value; holds = bySign if nonzero; holds = i.3 unless nonzero
  ask = t10 if jump; taken = ask if holds; taken = taken unless hold

  // The ALU. x + 1 is x - 255, x - 1 is x + 255, and NOT x is x XOR 255. Logic is a sum with no carry.
  andOr = i.3 unless i.2; notAndOr = 1 unless andOr; y = notAndOr if i.1
  differ = x unless y; differ = y unless x; minus = i.1 unless i.2; minus = i.2 unless i.1
  passOn = differ unless minus; passOn = minus unless differ; y4 = y unless i.3; notY = 1 unless y4
  noCarry = t4; noCarry = noCarry if passOn; noCarry = notY unless passOn
  isAnd = andOr unless minus; x4 = x if andOr; half = differ unless isAnd; half = x4 unless differ
  notSum = half unless noCarry; notSum = noCarry unless half
  r7 = 1 unless notSum
  r{8..12} = r{7..11}
`;
