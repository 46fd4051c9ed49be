// A rising edge shifts the bits once round a loop with a one-bit incrementer in it.
// To load, nothing is fed back, and `in` is added to the zeros that are left.
export default {
  "record:counter8": `
  in in:8@w4 st@w14 clk@s7
  out out:8@e3
  . ┌─┬───┬─F<┬─n>┬─F<┬─┐ .
  . Nv+───+─┴─+─┼─+─┼─+─N^.
  . └─┤ ┌─+───+─+─+─+─┼─┘ .
  . ┌─+─F^└───+─+─+─+─+─┬─s<
  S>+─F^├─f>──┴─+─┴─+─+─+─::
  ::+─+─+─┘ ┌───+─┬─F>┴─+─::
  ::┘ ├─┼─f>┼─N<+─┴─────+─::
  ::──+─+─┘ f^┼─┘ ┌─────+─::
  ::──+─+─┐ ├─+─N<┤ ┌───+─::
  ::──fv├─F>┼─+─+─┘ │ ┌─+─::
  ::──+─+─┐ f^┴─┤ ┌─+─+─+─::
  ::┐ ├─+─+─┼───+─+─┤ │ │ .
  ┌─f<+─┼─F>+───+─+─+─┤ │ .
  │ . └─+─n>┘ ┌─+─┤ f^┼─+─┐
  +───┬─F^└─┬─+─┼─+─┼─N^│ │
  └───+─+───+─┼─N>┴─F>┴─+─┘
  . ┌─N>+─f>+─F^. 1 ┌─┬─┴─┐
  ┌─┼───N^├─+─+─┬─nvNv+─┐ │
  N^└─N>┴─F>┘ └─+─+─┴─n<┼─fv
  └─N<N<N<n<N<n<+─┴─N>──┴─┘
`,
};
