// With p = `a` XOR `b`, `co` is `ci` if p and `b` otherwise. `s` is `ci` unless p, or p unless `co`.
// That last term takes two relays, so that a 0 is never passed on to short against the other.
export default {
  "record:full-adder": `
  in ci@e2 b@s2 a@n1
  out s@n6 co@s4
  . ├─n>┬─n>f>┤
  ┌─N>+─┼─+─┼─N^
  └───┼─N>┼─f<┴─
`,
};
