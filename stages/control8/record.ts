// Ten relays branch on the high bits. `wd` is whatever has bit 6 low and doesn't write A.
export default {
  "record:control8": `
  in i:8@w0
  out ldi@e1 wa@n3 wd@n2 w@w8 jmp@e6 halt@e8
  S>┐ n^┼─N<1
  ::└─+─N^│ ┌─
  ::┌─+─+─┼─N^
  ::│ ├─┴─nv1
  ::+─+─┐ ├─┐
  ::+─+─+─+─nv
  ::+─N^│ Nv┴─
  ::┘ 1 ├─+─┐
  ──────n<┴─F>
`,
};
