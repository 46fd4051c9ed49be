// One relay on each lane: the upper eight pass `a` until `s` opens them, and the lower eight pass `b`.
// Only one half drives at a time, so the two buses can be tied.
export default {
  "par:selector8": `
  in s@w8 a:8@w0 b:8@w9
  out out:8@e0
  S>n>──────────────s<┳━
  ::+─n>────────────::┃
  ::+─+─n>──────────::┃
  ::+─+─+─n>────────::┃
  ::+─+─+─+─n>──────::┃
  ::+─+─+─+─+─n>────::┃
  ::+─+─+─+─+─+─n>──::┃
  ::+─+─+─+─+─+─+─n>::┃
  ──┼─┼─┼─┼─┼─┼─┼─┤ . ┃
  S>F>+─+─+─+─+─+─+─s<┛
  ::──F>+─+─+─+─+─+─::.
  ::────F>+─+─+─+─+─::.
  ::──────F>+─+─+─+─::.
  ::────────F>+─+─+─::.
  ::──────────F>+─+─::.
  ::────────────F>+─::.
  ::──────────────F>::.
`,
};
