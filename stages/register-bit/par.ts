// The flip-flop stores on every tick, and the selector gives it either `d` or its own `q`.
export default {
  "par:register-bit": `
  in st@w2 d@w4 clk@w5
  out q@e3
  A = par:selector
  B = par:dff
  . ┌───────────────────────────────┐
  A>::::::┌─B>::::::::::::::::::::::│
  ::::::::┘ ::::::::::::::::::::::::│
  ::::::::. ::::::::::::::::::::::::┴─
  ──┘ . . . ::::::::::::::::::::::::.
  ──────────::::::::::::::::::::::::.
`,
};
