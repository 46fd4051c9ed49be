// A 1 runs down a staircase of switches, steered by bits 7 to 4. Bit 0 sends a computation to `wa` or `wd`,
// and one relay raises `wa` for a constant too.
export default {
  "par:control8": `
  in i:8@w9
  out ldi@e0 wa@e2 wd@e4 w@e6 jmp@e5 halt@e8
  A = par:switch
  name 2,0 "i.7"
  name 4,2 "i.6"
  name 11,2 "i.0"
  name 6,4 "i.5"
  name 8,6 "i.4"
  . 1 A>::──────────┬─────────
  . ┌─::::. . . . 1 F>──────┐
  s>┘ ::::A>::──────────A>::┴─
  ::──────::::. . . . ┌─::::.
  ::────┐ ::::A>::──┐ │ ::::──
  ::┐ . └─────::::. └─+───────
  ::│ . . . . ::::A>::+───────
  ::└─────────────::::│ . . .
  ::. . . . . . . ::::+───────
  ::──────────────────┘ . . .
`,
};
