// Two relays a bit, one default on and one default off, with their outputs tied.
export default {
  "record:selector8": `
  in s@s12 a:8@w1 b:8@e1
  out out:8@n7
  . ┌─┬─┬─┬───┬─╂───┬─┬─┬─┐ .
  S>+─+─+─N>s<┿━┻━S>+─+─+─f<s<
  ::N>+─+───::│ . ::+─f<+───::
  ::──+─N>──::│ . ::f<──+───::
  ::──N>────::│ . ::────f<──::
  ::──n>────::│ . ::────F<──::
  ::n>+─────::│ . ::──F<+───::
  ::+─+───n>::│ . ::F<+─+───::
  ::+─+─n>+─::│ . ::+─+─+─F<::
  . └─┴─┴─┴───┴─────┴─┴─┴─┤ .
`,
};
