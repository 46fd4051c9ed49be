// Small boards that teach one idea each.

/** `s` puts a 1 on the output, which is also the lower relay's coil, so it holds itself until `r` cuts its supply. */
export const SELF_HOLDING_RELAY = `
  in s@n2 r@s1
  out q@e1
  . 1 F>┐
  . . ┌─┼─
  1 n>F>┘
`;
