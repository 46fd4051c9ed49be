// One half adder adds `a` and `b`, and the other adds `ci` to their sum. Each carry is 1 or Z, so they are tied.
// `co` lies straight below `ci`, so that these stack.
export default {
  "par:full-adder": `
  in a@w2 b@w0 ci@n13
  out s@e0 co@s13
  H = par:half-adder
  name 7,0 "+ci"
  name 0,1 "a+b"
  ────────────┐ H>::::::::::+─
  H>::::::::::+─::::::::::::┘
  ::::::::::::┘ ::::::::::::.
  ::::::::::::. ::::::::::::.
  ::::::::::::. ::::::::::::┐
  ::::::::::::──────────────┤
`,
};
