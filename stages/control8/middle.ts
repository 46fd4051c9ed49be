// Written by `npm run middle -- control8` from recipes.ts. Don't edit.
export default {
  "middle:control8": `
  in i:8@n11
  out ldi@w4 wa@s2 wd@w5 w@e4 jmp@e2 halt@e5
  A = par:switch
  B = record:switch
  1 ┌───┐ Sv::::::::::::::
  av::::└─┘ │ └─+─b>::┐ │
  ::::::┌─bv::. │ ::::+─+─
  │ . └─┘ ::::┌─+─+───+─┘
  ┴─n>┬─b<::└─+─+─┘ . B>::
  ────+─::::──┘ └─────::::
`,
};
