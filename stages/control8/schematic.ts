// `wa` is whatever neither writes D nor has both high bits set.
export default `
  in i:8; out ldi wa wd w jmp halt
  ldi = 1 unless i.7; i76 = i.7 if i.6
  i70 = i.0 if i.7; wd = i70 unless i.6; writes = 1 unless i76; wa = writes unless wd
  jmp = i76 unless i.5; i765 = i76 if i.5; w = i765 unless i.4; halt = i765 if i.4
`;
